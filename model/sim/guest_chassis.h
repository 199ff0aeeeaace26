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

/// What the game was told in one of its frames, and how its hubs were moving at the start of it.
struct GuestFrame {
    Lanes fx{}, fy{}, mz{}; ///< Means over the frame.
    Lanes along{}, across{};
    double seconds = 0.0; ///< Zero before the first.
};

/// Runs this many fixed steps of the tyres, the spin of their wheels and the fuel. It never allocates.
///
/// A tyre is far too stiff for a game's frame: forces worked out for hub speeds that are held through it
/// overshoot, and the body shakes. So the hubs move here too. Each goes on accelerating as it did over the
/// `last` frame, and answers any change of its tyre's force as a small mass would. Steady forces are exact
/// whatever that mass m is. For a body whose true mass at the hub is M, a stiff tyre's error follows z² −
/// 2·(1 − m/M)·z + (1 − m/M) = 0, which dies out for any M above ¾ m.
GuestFrame stepOnGuest(const StepParameters& p, State& s, GuestChassis chassis, const GuestFrame& last,
                       int steps);

} // namespace pitbench
