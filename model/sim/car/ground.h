#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Once a tick: finds the surface under each wheel, which the tyres and the views then read.
void sampleGround(const StepParameters& p, State& s);

} // namespace pitbench
