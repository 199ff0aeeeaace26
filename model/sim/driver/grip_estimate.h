#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Works out what the car can do on the tyres as they are now, into `s.driver`.
void estimateGrip(const StepParameters& p, State& s);

} // namespace pitbench
