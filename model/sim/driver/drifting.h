#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Drifts to the left at the scenario's angle and speed; the grip sets the circle's radius.
void holdDrift(const Parameters& p, State& s, Input& input);

} // namespace pitbench
