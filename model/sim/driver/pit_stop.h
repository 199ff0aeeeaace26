#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Decides on a stop and sees it through. Returns true, with the controls set, while the car is to stand.
bool visitStation(const Parameters& p, State& s, Input& input);

/// Gives up a visit in progress, because someone else is driving.
void abandonStop(State& s);

inline const Path& lineToFollow(const Parameters& p, const State& s) {
    return s.driver.stop == StopPhase::Racing ? p.course->line : p.course->pitLine;
}

} // namespace pitbench
