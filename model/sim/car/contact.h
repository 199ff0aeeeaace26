#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// The tyres' forces along the ground, and the work that they do.
void gripRoad(const Parameters& p, State& s);

/// How far each tread is pulled to the left of its wheel.
Lanes sideDeflection(const Parameters& p, const State& s);

} // namespace pitbench
