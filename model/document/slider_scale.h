#pragma once

#include "model/schema/field.h"

namespace pitbench {

// A slider runs from 0 to 1. It bends wide ranges, so that usual values are not squeezed into one end.

double sliderPosition(Range range, double value);

/// Rounded to the digits that a drag can mean.
double sliderValue(Range range, double position);

} // namespace pitbench
