#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// What a game that moves its own chassis says of it, in SI units and each wheel's own axes.
struct GuestChassis {
    Lanes load;
    Lanes along, across; ///< The hub's speeds over the ground.
    Lanes camber;
    Lanes drive, brake; ///< Torques.
    Lanes grip;         ///< Of the surface.
    AngularSpeed engineSpeed;
    double throttle = 0.0;
};

/// One fixed step of the tyres, the spin of their wheels and the fuel. It never allocates.
void stepOnGuest(const StepParameters& p, State& s, const GuestChassis& chassis);

} // namespace pitbench
