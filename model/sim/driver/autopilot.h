#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// The automatic driver's controls for the next tick. It changes only `s.driver`.
Input autopilot(const Parameters& p, State& s);

} // namespace pitbench
