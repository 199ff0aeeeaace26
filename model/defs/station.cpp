#include "model/defs/station.h"

#include "model/schema/field_table.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

void describeArea(const FieldTable<Station::Area>& t) {
    using S = Station::Area;
    t.number(&S::distance, "distance_m", metre, {-2e5, 2e5}, "Position",
             "Of its middle along the lap; negative is before the start line.");
    t.choice(&S::side, "side", {"right", "left"}, "Side", "Of the track, in the direction of driving.");
    t.number(&S::length, "length_m", metre, {8, 60}, "Length", "Along the track.");
    t.number(&S::width, "width_m", metre, {4, 20}, "Width", "Out from the track's edge.");
    t.number(&S::approach, "approach_m", metre, {25, 300}, "Approach",
             "Length of the paved taper at each end. A short lap shortens it.");
}

void describeShelf(const FieldTable<Station::Shelf>& t) {
    using S = Station::Shelf;
    t.text(&S::compound, "compound", "Compound",
           "A tyre's name, or 'any' for those that no other shelf names.");
    t.money(&S::price, "price", "Price", "Of one tyre, fitted.");
    t.integer(&S::count, "count", {0, 10000}, "Count", "Tyres in stock at the start of a run.");
}

void describe(const FieldTable<Station>& t) {
    describeArea(t.group(&Station::area, "area", "Service area"));

    const auto pump = t.group(&Station::pump, "pump", "Pump");
    pump.number(&Station::Pump::price, "price_per_l", perLitre, {0, 10000}, "Price",
                "A sale is rounded up to a whole hundredth.");
    pump.number(&Station::Pump::rate, "rate_l_per_min", litrePerMinute, {1, 6000}, "Rate",
                "How fast fuel flows.");

    const auto workshop = t.group(&Station::workshop, "workshop", "Workshop");
    workshop.number(&Station::Workshop::fittingTime, "fitting_time_s", second, {0, 600}, "Fitting time",
                    "How long the autopilot waits for an ordered setup, while the fuel flows.");
    workshop.money(&Station::Workshop::tankPrice, "tank_price", "Tank price", "Of changing to another tank.");

    constexpr int usualShelves = 8;
    const auto stock = t.group(&Station::stock, "stock", "Tyre stock");
    t.last().isRows = true;
    t.last().help = "A shelf for each compound that is sold.";
    for (int shelf = 0; shelf < Station::shelfCount; ++shelf) {
        const auto row = stock.element(shelf, fmt::format("shelf_{}", shelf + 1).c_str(), "Shelf");
        t.last().isSpare = shelf >= usualShelves;
        describeShelf(row);
    }
}

} // namespace

std::optional<int> Station::shelfFor(std::string_view compound) const {
    for (const std::string_view wanted : {compound, anyCompound}) {
        for (int shelf = 0; shelf < shelfCount; ++shelf) {
            if (!wanted.empty() && sameLetters(trimmed(stock[shelf].compound), wanted)) {
                return shelf;
            }
        }
    }
    return std::nullopt;
}

const Schema& Station::table() {
    static const Schema schema = makeSchema<Station>("station", describe);
    return schema;
}

} // namespace pitbench
