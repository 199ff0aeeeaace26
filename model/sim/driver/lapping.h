#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Follows the racing line as fast as the grip allows.
void driveLap(const Parameters& p, State& s, bool replan, Input& input);

} // namespace pitbench
