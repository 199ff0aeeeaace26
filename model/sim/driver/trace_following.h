#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Works the pedals to follow the plan's speed trace.
void followTrace(const StepParameters& p, State& s, Input& input);

/// The EPA's tolerance: within 2 mph of a speed that the trace has within a second of now.
bool isOnTrace(const StepParameters& p, const State& s);

} // namespace pitbench
