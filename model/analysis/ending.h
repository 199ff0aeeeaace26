#pragma once

#include "model/analysis/record.h"
#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Whether the run is over, and why.
Ending endingOf(const Parameters& p, const State& s, const Record& record);

/// A clause that says what cut the run short. Empty if nothing did.
std::string whyEnded(const Parameters& p, const State& s, const Record& record);

} // namespace pitbench
