#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Engine turns for each turn of the wheels; negative in reverse and zero in neutral.
double overallRatio(const Vehicle::Gearbox& gearbox, int gear);

/// The lowest gear that keeps the engine under `ceiling` at this road speed.
int gearFor(const StepParameters& p, const State& s, double speed, AngularSpeed ceiling);

/// Starts in a gear that suits the car's speed, with the engine turning to match.
void engageForSpeed(const StepParameters& p, State& s);

/// Once a tick: chooses the gear and works the clutch.
void workGearbox(const StepParameters& p, State& s);

} // namespace pitbench
