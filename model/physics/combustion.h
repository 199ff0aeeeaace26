#pragma once

#include "model/defs/engine.h"

namespace pitbench {

inline constexpr Density fuelDensity = Density::from_value(745.0);

/// What the engine can do at one speed. Its output runs in a line from −drag() shut to `full` wide open.
struct TorqueRange {
    Torque full;
    Torque friction;
    Torque pumping; ///< With the throttle shut.

    Torque drag() const { return friction + pumping; }
    Torque at(double load) const { return load * (full + drag()) - drag(); }
    double loadFor(Torque torque) const { return (torque + drag()) / (full + drag()); }
};

TorqueRange torqueRange(const Engine& engine, AngularSpeed speed, Pressure boost);

Pressure boostAfter(const Engine::Turbo& turbo, Pressure boost, AngularSpeed speed, double load,
                    Time interval);

/// A Willans line: fuel pays for brake power and the losses at one efficiency.
MassFlow fuelFlow(const Engine& engine, const TorqueRange& range, AngularSpeed speed, double load);

} // namespace pitbench
