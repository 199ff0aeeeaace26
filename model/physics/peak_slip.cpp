#include "model/physics/peak_slip.h"

#include "model/physics/find_root.h"
#include "model/physics/magic_formula.h"

namespace pitbench {
namespace {

constexpr double rightAngle = std::numbers::pi / 2.0;

constexpr double farthestUsualPeak = 0.25;

double lastPeakSlip(SlipAxis axis) {
    return 0.9 * fullSlip(axis);
}

double angleAt(const SlipCurve& curve, double slip) {
    return magicAngle(curve.b, curve.c, curve.e, slip);
}

} // namespace

bool hasPeak(const SlipCurve& curve, SlipAxis axis) {
    return angleAt(curve, lastPeakSlip(axis)) > rightAngle;
}

double peakSlip(const SlipCurve& curve, SlipAxis axis) {
    const double end = lastPeakSlip(axis);
    const double angle = hasPeak(curve, axis) ? rightAngle : std::asin(0.98 * std::sin(angleAt(curve, end)));
    return findRoot([&](double slip) { return angleAt(curve, slip) - angle; }, 0.0, end);
}

double workingSlip(const SlipCurve& curve, SlipAxis axis) {
    const double peak = peakSlip(curve, axis);
    const double angle = std::asin(0.9 * std::sin(angleAt(curve, peak)));
    const double knee = findRoot([&](double slip) { return angleAt(curve, slip) - angle; }, 0.0, peak);
    return std::min(peak, std::max(2.0 * knee, farthestUsualPeak));
}

} // namespace pitbench
