#include "model/analysis/curve_handles.h"

#include "model/physics/find_root.h"
#include "model/physics/magic_formula.h"
#include "model/units/number_text.h"

namespace pitbench {
namespace {

Range rangeOf(const char* coefficient) {
    return Tyre::table().at(std::string("lateral.") + coefficient).range;
}

double tidy(const char* coefficient, double value) {
    const Range range = rangeOf(coefficient);
    return std::clamp(roundToDigits(value, 4), range.min, range.max);
}

} // namespace

double stiffnessForPeakAt(SlipCurve curve, SlipAxis axis, double slip) {
    const Range range = rangeOf("b");
    if (!hasPeak(curve, axis)) {
        return curve.b * peakSlip(curve, axis) / slip;
    }
    return findRoot([&](double b) { return magicAngle(b, curve.c, curve.e, slip) - std::numbers::pi / 2.0; },
                    range.min, range.max);
}

const SlipCurve& curveOf(const Tyre& tyre, SlipAxis axis) {
    return axis == SlipAxis::Lateral ? tyre.lateral : tyre.longitudinal;
}

SlipCurve& curveOf(Tyre& tyre, SlipAxis axis) {
    return axis == SlipAxis::Lateral ? tyre.lateral : tyre.longitudinal;
}

double slidingGrip(const SlipCurve& curve, SlipAxis axis) {
    return curve.d * magicShape(curve.b, curve.c, curve.e, fullSlip(axis));
}

void movePeak(SlipCurve& curve, SlipAxis axis, double slip, double grip) {
    curve.d = tidy("d", grip);
    curve.b = tidy("b", stiffnessForPeakAt(curve, axis, std::clamp(slip, 0.005, 0.85 * fullSlip(axis))));
}

void moveSlidingGrip(SlipCurve& curve, SlipAxis axis, double grip) {
    const double peak = peakSlip(curve, axis);
    const auto withShape = [&](double c) {
        SlipCurve shaped = curve;
        shaped.c = c;
        shaped.b = rangeOf("b").max; // so that it has a peak to place, if any curve of this shape does
        shaped.b = stiffnessForPeakAt(shaped, axis, peak);
        return shaped;
    };
    constexpr double flattest = 1.1;
    const double c = findRoot([&](double shape) { return slidingGrip(withShape(shape), axis) - grip; },
                              flattest, rangeOf("c").max);
    curve.b = tidy("b", withShape(tidy("c", c)).b);
    curve.c = tidy("c", c);
}

} // namespace pitbench
