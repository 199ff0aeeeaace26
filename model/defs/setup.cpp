#include "model/defs/setup.h"

#include "model/schema/field_table.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

void describeFitment(const FieldTable<Fitment>& t) {
    t.preset(&Fitment::tyre, "tyre", "street", "Compound", "The tyre preset on this axle.");
    t.text(&Fitment::size, "size", "Size", "An ISO size such as 245/40R18, or 'stock' for the car's own.");

    Field& cold = t.add(
        Field::Type::Number, "cold_bar", "Cold target",
        "Pressure at air temperature. Left out, or equal to the compound's advice, it follows the compound.");
    cold.unit = &bar;
    cold.range = Tyre::table().at("pressure.cold_bar").range;
    t.bind(
        cold, [](const Fitment& fitment) { return bar.exactlyFromSi(fitment.coldTarget().value()); },
        [](Fitment& fitment, const Value& value) {
            const Pressure target = bar(std::get<double>(value));
            fitment.ownColdTarget =
                target == fitment.tyre.pressure.cold ? std::nullopt : std::optional(target);
        });

    t.ratio(&Fitment::durability, "durability", {0, 1}, "Durability",
            "At the start: 1 is new, 0 is blown. Ordered tyres are always new.");
}

void describe(const FieldTable<Setup>& t) {
    t.number(&Setup::fuel, "fuel_l", litre, {0, 500}, "Fuel",
             "Fuel on board at the start, or to top up to when ordered at a stop.");
    t.number(&Setup::tank, "tank_l", litre, {0, 500}, "Tank (0 is stock)",
             "Capacity of another tank; 0 for the car's own.");
    describeFitment(t.group(&Setup::front, "front", "Front axle"));
    describeFitment(t.group(&Setup::rear, "rear", "Rear axle"));
}

void checkFitment(const std::string& key, const Fitment& fitment, Problems& problems) {
    try {
        fitment.sizeOr({});
    } catch (const BadValue& error) {
        problems.push_back({key + ".size", error.what()});
    }
    if (fitment.coldTarget() > fitment.tyre.pressure.max) {
        problems.push_back({key + ".cold_bar", "is above the compound's maximum, " +
                                                   formatAmount(bar.of(fitment.tyre.pressure.max), bar)});
    }
}

} // namespace

std::optional<std::string> whyNotHold(Volume tank, Volume fuel) {
    if (fuel <= tank) {
        return std::nullopt;
    }
    return fmt::format("the {} of fuel on board is more than the tank holds, {}",
                       formatAmount(litre.of(fuel), litre, 4), formatAmount(litre.of(tank), litre, 4));
}

TyreSize Fitment::sizeOr(const TyreSize& stock) const {
    return sameLetters(trimmed(size), "stock") ? stock : parseTyreSize(size);
}

void Setup::checkFit(const Vehicle& vehicle, const std::string& path, Problems& problems) const {
    if (const auto reason = vehicle.whyNotFit(vehicle.front, front.sizeOr(vehicle.front.size))) {
        problems.push_back({path + ".front.size", *reason});
    }
    if (const auto reason = vehicle.whyNotFit(vehicle.rear, rear.sizeOr(vehicle.rear.size))) {
        problems.push_back({path + ".rear.size", *reason});
    }
}

const Schema& Setup::table() {
    static const Schema schema = makeSchema<Setup>("setup", describe);
    return schema;
}

void Setup::checkRelations(Problems& problems) const {
    checkFitment("front", front, problems);
    checkFitment("rear", rear, problems);
}

} // namespace pitbench
