#include "model/document/slider_scale.h"

#include "model/units/number_text.h"

#include <algorithm>
#include <cmath>

namespace pitbench {
namespace {

bool isWide(Range range) {
    return range.min >= 0.0 && range.max > 1.0 && range.max > 10.0 * range.min;
}

/// Below this the scale is linear and above it logarithmic.
double knee(Range range) {
    return range.min > 0.0 ? range.min : range.max / 100.0;
}

double bent(Range range, double value) {
    return isWide(range) ? std::asinh(value / knee(range)) : value;
}

} // namespace

double sliderPosition(Range range, double value) {
    return (bent(range, value) - bent(range, range.min)) / (bent(range, range.max) - bent(range, range.min));
}

double sliderValue(Range range, double position) {
    const double along =
        std::lerp(bent(range, range.min), bent(range, range.max), std::clamp(position, 0.0, 1.0));
    const double value = isWide(range) ? knee(range) * std::sinh(along) : along;
    const double finest = std::pow(
        10.0, std::floor(std::log10(isWide(range) ? knee(range) / 50.0 : (range.max - range.min) / 500.0)));
    return std::clamp(roundToDigits(std::round(value / finest) * finest, 3), range.min, range.max);
}

} // namespace pitbench
