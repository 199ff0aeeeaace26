#pragma once

#include "model/physics/combustion.h"

#include <optional>

namespace pitbench {

/// An engine held steady on a dynamometer.
struct EngineReading {
    OperatingPoint point;
    Torque torque;
    MassFlow fuelFlow;
    double afr = 0.0;

    Power power() const { return torque * point.speed; }
    VolumeFlow volumeFlow() const { return fuelFlow / fuelDensity; }

    /// Only while it gives power.
    std::optional<SpecificConsumption> bsfc() const;
};

EngineReading atThrottle(const Engine& engine, AngularSpeed speed, double throttle);

/// Where the load cannot be reached, the throttle is shut or wide open.
EngineReading atMapLoad(const Engine& engine, AngularSpeed speed, double load);

/// At full throttle and steady boost, whatever the map.
Torque ratedTorque(const Engine& engine, AngularSpeed speed);

/// Puts a point of the torque curve where it gives this rated torque, keeping it between its neighbours.
void moveTorquePoint(Engine& engine, std::size_t point, AngularSpeed speed, Torque torque);

/// The most that the torque curve and the turbo give, whatever the map.
struct EngineOutput {
    Torque torque;
    Power power;
};
EngineOutput ratedOutput(const Engine& engine);

} // namespace pitbench
