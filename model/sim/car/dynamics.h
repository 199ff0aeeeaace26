#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// The stages that run at every step: pose, forces and integration.
void stepDynamics(const Parameters& p, State& s);

} // namespace pitbench
