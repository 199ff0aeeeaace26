#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// The tyres' forces along the ground, and the work that they do.
void gripRoad(const Parameters& p, State& s);

} // namespace pitbench
