#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Steering that asks the front tyres for `lateral` m/s² while it brings the yaw rate to `yawRate`. It
/// works from the direction in which the front axle is moving, so it counter-steers by itself.
double steerFor(const StepParameters& p, const State& s, double lateral, double yawRate);

/// Steering that follows a line with this direction and curvature, from `offset` to its left.
double steerAlong(const StepParameters& p, const State& s, Vec2 tangent, double offset, double curvature);

/// Sets throttle and brake for an acceleration, easing off while a wheel spins or locks.
void pressPedals(const StepParameters& p, State& s, double acceleration, Input& input);

/// Along the line on which the car started.
double steerStraight(const StepParameters& p, const State& s);

} // namespace pitbench
