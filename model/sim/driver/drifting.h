#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Drifts to the left at the scenario's angle and speed; the grip sets the circle's radius.
void holdDrift(const StepParameters& p, State& s, Input& input);

} // namespace pitbench
