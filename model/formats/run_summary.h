#pragma once

#include "model/analysis/figures.h"

namespace pitbench {

/// The figures of a run, under the keys that `simulate --json` prints.
Tree summaryTree(const Run& run);

/// The same for people to read.
std::string summaryText(const Run& run);

/// The figures of the handling tests, under the keys that `handling --json` prints, and for people to read.
Tree handlingTree(const Handling& handling);
std::string handlingText(const Handling& handling);

/// "blowout at 12.30 s: rl"
std::string describeEvent(const Event& event);

/// "1:32.405"
std::string formatLapTime(double seconds);

} // namespace pitbench
