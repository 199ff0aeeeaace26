#include "model/defs/setup.h"

#include "model/schema/field_table.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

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

    t.ratio(&Fitment::durability, "durability", {0, 1}, "Durability", "At the start: 1 is new, 0 is blown.");
}

void describe(const FieldTable<Setup>& t) {
    t.number(&Setup::fuel, "fuel_l", litre, {0, 500}, "Fuel", "Fuel on board at the start.");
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

TyreSize Fitment::sizeOr(const TyreSize& stock) const {
    return sameLetters(trimmed(size), "stock") ? stock : parseTyreSize(size);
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
