#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Once a tick: finds the car on the course, notes which wheels are off it, and times the laps.
void keepLap(const Parameters& p, State& s);

} // namespace pitbench
