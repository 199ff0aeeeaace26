#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Works out mass and balance from the fuel on board, and downforce from the ride height.
void updateLoading(const StepParameters& p, State& s);

/// Each wheel's share of the weight that presses into the road.
Lanes restingLoads(const StepParameters& p, const State& s);

/// Puts wheels and body where they rest, rolling at the body's speed.
void settleOnSprings(const StepParameters& p, State& s);

/// Vertical forces: of the tyres on the road, and of springs, dampers, bars and stops on the body.
void applySuspensionForces(const StepParameters& p, State& s);

/// Integrates wheel travel and the body. Roll and pitch move no mass sideways.
void integrateChassis(const StepParameters& p, State& s);

/// The torque with which the driver holds the steering wheel, unassisted and positive to the left.
double steeringTorque(const StepParameters& p, const State& s);

} // namespace pitbench
