#pragma once

#include "model/analysis/engine_rig.h"
#include "model/physics/find_root.h"

namespace pitbench {

/// Where the torque cannot be reached, the throttle is shut or wide open.
inline EngineReading atTorque(const Engine& engine, AngularSpeed speed, Torque torque) {
    const auto excess = [&](double throttle) {
        return (atThrottle(engine, speed, throttle).torque - torque).value();
    };
    return atThrottle(engine, speed, findRoot(excess, 0.0, 1.0));
}

} // namespace pitbench
