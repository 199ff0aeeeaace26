#include "model/defs/ecu.h"

#include "model/schema/field_table.h"
#include "model/schema/rising.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

void describeMap(const FieldTable<EcuMap>& t) {
    t.choice(&Ecu::loadUnit, "load_unit", {"percent", "kpa"}, "Load unit",
             "Percent of throttle, or absolute manifold pressure.");
    t.ratio(&Ecu::stoichiometric, "stoichiometric_afr", {3, 40}, "Stoichiometric",
            "The fuel's air-fuel ratio at lambda 1.");
    t.ratio(&Ecu::enrichment, "enrichment", {0, 0.6}, "Enrichment",
            "Extra fuel at full throttle, on top of the map. It cools and makes no torque.");

    using S = Ecu::Baseline;
    const auto baseline = t.group(&Ecu::baseline, "baseline", "Least fuel flow");
    baseline.number(&S::idle, "idle_l_per_h", litrePerHour, {0.01, 30}, "Idle", "At idle, and lambda 1.");
    baseline.number(&S::lightLoad, "light_load_l_per_h", litrePerHour, {0.01, 30}, "Light load",
                    "With the throttle just open, and lambda 1.");
    baseline.number(&S::coast, "coast_l_per_h", litrePerHour, {0.01, 30}, "Coasting",
                    "With the throttle shut above idle, and lambda 1.");

    t.rows(&Ecu::speeds, "rpm", Ecu::binCount, "Speeds", "The map's columns, rising.",
           column(&Ecu::SpeedBin::speed, "speed_rpm", rpm, {0, 25000}));
    t.rows(&Ecu::loads, "load", Ecu::binCount, "Loads", "The map's rows, rising.",
           column(&Ecu::LoadBin::load, "load", none, {0, 600}));
    t.grid(&Ecu::afr, "afr", Ecu::binCount, {"afr", &none, Ecu::afrRange}, "Air-fuel ratios",
           "One row for each load, lowest first, with one cell for each speed.");
}

void describe(const FieldTable<Ecu>& t) {
    describeMap(t.base<EcuMap>());
    t.grid(&Ecu::tunedAfr, "tuned_afr", {0, Ecu::binCount.max}, {"afr", &none, Ecu::afrRange},
           "Last automatic tune",
           "What the automatic tune last wrote. It keeps every cell that differs from this; all of them if "
           "this is empty.");
    t.estimates();
}

} // namespace

bool Ecu::isUsersCell(std::size_t row, std::size_t column) const {
    return tunedAfr.size() != afr.size() || tunedAfr[row].size() != afr[row].size() ||
           tunedAfr[row][column] != afr[row][column];
}

const Schema& Ecu::table() {
    static const Schema schema = makeSchema<Ecu>("ecu", describe);
    return schema;
}

void Ecu::checkRelations(Problems& problems) const {
    checkRising(speeds, &SpeedBin::speed, "rpm", "speeds", problems);
    checkRising(loads, &LoadBin::load, "load", "loads", problems);
    if (afr.size() != loads.size()) {
        problems.push_back(
            {"afr", fmt::format("has {} rows, where there are {} loads", afr.size(), loads.size())});
    }
    for (int row = 0; row < std::ssize(afr); ++row) {
        if (afr[row].size() != speeds.size()) {
            problems.push_back({"afr",
                                fmt::format("this row has {} cells, where there are {} speeds",
                                            afr[row].size(), speeds.size()),
                                row});
        }
    }
}

} // namespace pitbench
