#pragma once

#include "model/physics/peak_slip.h"

namespace pitbench {

const SlipCurve& curveOf(const Tyre& tyre, SlipAxis axis);
SlipCurve& curveOf(Tyre& tyre, SlipAxis axis);

/// The friction coefficient at full slip.
double slidingGrip(const SlipCurve& curve, SlipAxis axis);

/// The B that puts the peak at this slip.
double stiffnessForPeakAt(SlipCurve curve, SlipAxis axis, double slip);

// Both keep the coefficients in range and to four digits, so that a drag leaves numbers fit to read.

/// Moves the peak by D and B.
void movePeak(SlipCurve& curve, SlipAxis axis, double slip, double grip);

/// Moves the far end of the curve by C, with B keeping the peak where it is.
void moveSlidingGrip(SlipCurve& curve, SlipAxis axis, double grip);

} // namespace pitbench
