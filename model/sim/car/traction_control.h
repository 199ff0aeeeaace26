#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Once a tick: limits the engine's load, and a slipping clutch, to what the driven tyres can pass on.
void controlTraction(const StepParameters& p, State& s);

} // namespace pitbench
