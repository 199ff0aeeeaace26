#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Once a tick: adds the motion of its steps to the body's position and orientation.
void advancePose(BodyState& body);

/// The body with its pose up to date, for a reader that may come between ticks.
BodyState currentBody(const State& s);

/// Works out the road axes, heading, roll and pitch from the orientation and the road's normal.
void resolveOrientation(BodyState& body);

/// Turns the body to a heading, and to a pitch and roll against the road.
void setAttitude(BodyState& body, Vec2 heading, double pitch, double roll);

/// Radians, from a body's roll or pitch.
double angleOf(double sine);

/// Whether the body leans further from the road than its wheels could bring it back from.
bool isOverturned(const BodyState& body);

/// A point of the road axes, in the world.
Vec3 inWorld(const BodyState& body, Vec3 point);

Vec3 centreOfMass(const State& s);

/// Works out each wheel's travel, steer and camber, which all later stages read.
void poseWheels(const StepParameters& p, State& s);

/// One wheel as the last step posed it, in the road axes.
struct WheelPose {
    Vec3 hub;
    Vec3 contact;           ///< On the ground under the hub.
    Quaternion orientation; ///< Steer and camber, without spin.
    Vec2 heading;
    double deflection = 0.0; ///< Of the tyre, from its radius when new.
};

WheelPose wheelPose(const StepParameters& p, const State& s, int wheel);

/// How far a small heave, roll and pitch raise the body at each wheel. It serves for their rates too.
inline Lanes atCorners(const StepParameters& p, const State& s, double heave, double roll, double pitch) {
    return allLanes(heave) + allLanes(roll) * p.corners.y - allLanes(pitch) * s.loading.wheelX;
}

/// The body's velocity along the road at each wheel.
struct CornerVelocity {
    Lanes forward, left;
};

inline CornerVelocity cornerVelocity(const StepParameters& p, const State& s) {
    const Lanes yawRate = allLanes(s.body.yawRate);
    return {allLanes(s.body.velocity.x) - yawRate * p.corners.y,
            allLanes(s.body.velocity.y) + yawRate * s.loading.wheelX};
}

} // namespace pitbench
