#include "model/units/unit.h"

#include "model/units/number_text.h"

#include <algorithm>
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

} // namespace pitbench
