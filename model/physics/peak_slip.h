#pragma once

#include "model/defs/tyre.h"

namespace pitbench {

enum class SlipAxis { Longitudinal, Lateral };

/// A locked wheel, or one sliding straight sideways.
constexpr double fullSlip(SlipAxis axis) {
    return axis == SlipAxis::Longitudinal ? 1.0 : std::numbers::pi / 2.0;
}

/// Whether the curve turns over before 90% of full slip.
bool hasPeak(const SlipCurve& curve, SlipAxis axis);

/// The slip at the curve's peak or, without one, where it first reaches 98% of its value at 90% of full slip.
double peakSlip(const SlipCurve& curve, SlipAxis axis);

/// The slip that the laws measure against: the peak or, on a curve so flat that its peak lies beyond 0.25,
/// twice the slip that gives 90% of it. Otherwise a touch of the brake would take all of the side force.
double workingSlip(const SlipCurve& curve, SlipAxis axis);

} // namespace pitbench
