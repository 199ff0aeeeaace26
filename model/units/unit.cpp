#include "model/units/unit.h"

#include "model/units/number_text.h"
#include "model/units/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pitbench {

double Unit::exactlyFromSi(double value) const {
    const double number = fromSi(value);
    if (scale == 1.0 && offset == 0.0) {
        return number;
    }
    for (int digits = 1; digits <= std::numeric_limits<double>::digits10 + 1; ++digits) {
        if (const double rounded = roundToDigits(number, digits); toSi(rounded) == value) {
            return rounded;
        }
    }
    // The division can land one step away from the number that was typed.
    for (const double toward : {number, HUGE_VAL, -HUGE_VAL}) {
        if (const double neighbour = std::nextafter(number, toward); toSi(neighbour) == value) {
            return neighbour;
        }
    }
    return number;
}

int Unit::decimalsFor(double resolution) const {
    return std::max(static_cast<int>(std::ceil(std::log10(scale / resolution) - 1e-9)), 0);
}

const Unit* findUnit(std::string_view spelling, std::string_view family) {
    using namespace unit;
    static constexpr Unit decanewton{"daN", "dan", "force", 10.0};
    static constexpr Unit kilogramForce{"kgf", "kgf", "force", gravity.value()};
    static constexpr auto convertible = std::to_array<const Unit*>({&percent,        &metre,
                                                                    &millimetre,     &centimetre,
                                                                    &kilometre,      &inch,
                                                                    &foot,           &litre,
                                                                    &gallon,         &second,
                                                                    &millisecond,    &minute,
                                                                    &metrePerSecond, &kilometrePerHour,
                                                                    &milePerHour,    &radian,
                                                                    &degree,         &rpm,
                                                                    &kilogram,       &pound,
                                                                    &newton,         &kilonewton,
                                                                    &poundForce,     &newtonMetre,
                                                                    &poundFoot,      &newtonPerMillimetre,
                                                                    &poundPerInch,   &bar,
                                                                    &kilopascal,     &psi,
                                                                    &celsius,        &fahrenheit,
                                                                    &kelvin,         &litrePerHour,
                                                                    &litrePerMinute, &kilowatt,
                                                                    &horsepower,     &decanewton,
                                                                    &kilogramForce});
    for (const Unit* candidate : convertible) {
        if (candidate->family == family &&
            (sameLetters(spelling, candidate->symbol) || sameLetters(spelling, candidate->suffix))) {
            return candidate;
        }
    }
    return nullptr;
}

} // namespace pitbench
