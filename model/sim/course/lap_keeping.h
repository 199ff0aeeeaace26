#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Once a tick: finds the car on the course, notes which wheels are off it, and times the laps.
void keepLap(const StepParameters& p, State& s);

} // namespace pitbench
