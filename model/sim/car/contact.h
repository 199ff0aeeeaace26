#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// The tyres' forces along the ground, and the work that they do.
void applyTyreForces(const StepParameters& p, State& s);

/// How each wheel meets the road, in its own axes.
struct Patches {
    Lanes along, across; ///< The hub's speeds.
    Adhesion<Lanes> adhesion;
};

/// The same on any chassis. Near rest, a wheel that its `brake` torque holds is damped more.
void applyPatchForces(const StepParameters& p, State& s, const Patches& patches, const Lanes& brake);

/// How far each tread is pulled to the left of its wheel.
Lanes sideDeflection(const StepParameters& p, const State& s);

} // namespace pitbench
