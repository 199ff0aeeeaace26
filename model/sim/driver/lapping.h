#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Follows the racing line as fast as the grip allows.
void driveLap(const StepParameters& p, State& s, bool replan, Input& input);

} // namespace pitbench
