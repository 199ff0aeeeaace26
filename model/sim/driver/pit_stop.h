#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Decides on a stop and sees it through. Returns true, with the controls set, while the car is to stand.
bool visitStation(const StepParameters& p, State& s, Input& input);

/// Gives up a visit in progress, because someone else is driving.
void abandonStop(State& s);

inline const Path& lineToFollow(const StepParameters& p, const State& s) {
    return s.driver.stop == StopPhase::Racing ? p.course->line : p.course->pitLine;
}

} // namespace pitbench
