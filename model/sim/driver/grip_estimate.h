#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Works out what the car can do on the tyres as they are now, into `s.driver`.
void estimateGrip(const Parameters& p, State& s);

} // namespace pitbench
