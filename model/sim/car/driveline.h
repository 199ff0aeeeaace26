#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// The slip, over peak slip, that each tyre has left for driving or braking after cornering.
Lanes slipLeftAfterCornering(const WheelState& wheels);

/// Integrates the engine and the wheels' spin. Clutch, differentials and brakes are friction impulses
/// that stop at zero relative speed, so none of them can chatter.
void spinWheels(const StepParameters& p, State& s);

/// The same for wheels with no driveline of ours, under these torques.
void spinFreeWheels(const StepParameters& p, State& s, const Lanes& drive, const Lanes& brake);

} // namespace pitbench
