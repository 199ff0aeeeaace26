#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// Works out mass and balance from the tank and the fuel in it.
void weigh(const Parameters& p, State& s);

/// Each wheel's share of the weight on level ground.
Lanes restingLoads(const Parameters& p, const State& s);

/// Puts wheels and body where they rest, rolling at the body's speed.
void settleOnSprings(const Parameters& p, State& s);

void steerWheels(const Parameters& p, State& s);

/// Vertical forces: of the tyres on the road, and of springs, dampers, bars and stops on the body.
void pressOnRoad(const Parameters& p, State& s);

/// Integrates wheel travel and the body. Roll and pitch are small angles, and move no mass sideways.
void moveChassis(const Parameters& p, State& s);

} // namespace pitbench
