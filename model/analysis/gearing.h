#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

struct RoadForce {
    Speed speed;
    Force force;
};

/// Full-throttle force at the road in one gear, from idle to the limiter, if the tyres could take it.
std::vector<RoadForce> tractiveForce(const Parameters& p, const State& s, int gear);

/// Drag and rolling resistance on the level.
Force roadLoad(const Parameters& p, const State& s, Speed speed);

} // namespace pitbench
