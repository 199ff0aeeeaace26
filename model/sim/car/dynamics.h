#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// The stages that run at every step: pose, forces and integration.
void stepDynamics(const StepParameters& p, State& s);

} // namespace pitbench
