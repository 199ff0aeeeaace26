#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// What one wheel is doing to the road, in the ground's frame. Shares run from 0 to 1.
struct Scuff {
    Vec2 at;
    double elevation = 0.0;
    Vec3 up{0.0, 0.0, 1.0}; ///< The ground's normal.
    Vec2 heading;
    Vec2 slide;           ///< Velocity of the tread over the ground.
    double angle = 0.0;   ///< Of the wheel about its axle.
    double contact = 0.0; ///< 0 in the air.
    double sliding = 0.0;
    double smoke = 0.0;
    double sparks = 0.0;
    double onRim = 0.0;
    bool blown = false;
    bool offRoad = false; ///< On a loose or frozen surface.
    Surface surface = Surface::Asphalt;
};

/// One moment's worth of what marks, smoke, sparks and sound are made from. It changes no physics.
struct Trace {
    double time = 0.0;
    double wetness = 0.0;
    Vec2 velocity;
    std::array<Scuff, wheelCount> wheels;
};

Trace traceOf(const Parameters& p, const State& s);

} // namespace pitbench
