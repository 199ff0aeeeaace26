#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// The automatic driver's controls for the next tick. It changes only `s.driver`.
Input autopilot(const StepParameters& p, State& s);

} // namespace pitbench
