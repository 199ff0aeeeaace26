#include "model/units/display_units.h"

#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {

const std::vector<UnitChoice>& unitChoices() {
    using namespace unit;
    static const std::vector<UnitChoice> choices{
        {"Pressure", {&bar, &psi, &kilopascal}},
        {"Temperature", {&celsius, &fahrenheit}},
        {"Speed", {&kilometrePerHour, &milePerHour}},
        {"Force", {&newton, &poundForce}},
        {"Mass", {&kilogram, &pound}},
        {"Torque", {&newtonMetre, &poundFoot}},
        {"Power", {&kilowatt, &horsepower}},
        {"Spring rate", {&newtonPerMillimetre, &poundPerInch}},
        {"Volume", {&litre, &gallon}},
    };
    return choices;
}

const Unit& DisplayUnits::shown(const Unit& stored) const {
    const auto found = preferred_.find(&stored);
    return *(found == preferred_.end() ? &stored : found->second);
}

std::string DisplayUnits::text(double siValue, const Unit& stored, int digits) const {
    return formatAmount(number(siValue, stored), shown(stored), digits);
}

std::string DisplayUnits::title(std::string_view label, const Unit& stored) const {
    const std::string_view symbol = shown(stored).symbol;
    return symbol.empty() ? std::string(label) : fmt::format("{} ({})", label, symbol);
}

} // namespace pitbench
