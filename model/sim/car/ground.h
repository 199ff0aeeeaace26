#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Once a tick: tilts the road axes onto the plane of the ground that the wheels have reached. The car stays
/// where it is and moves as it did; only the axes in which that is given change.
void followGround(const StepParameters& p, State& s);

/// Once a tick: finds the height, slope and surface of the ground that each wheel is about to pass over.
void sampleGround(const StepParameters& p, State& s);

} // namespace pitbench
