#pragma once

#include "model/physics/mixture.h"

namespace pitbench {

inline constexpr Density fuelDensity = Density::from_value(745.0);

/// Where the engine is running. `load` is how far open the throttle is, from 0 to 1.
struct OperatingPoint {
    AngularSpeed speed;
    double load = 0.0;
    Pressure boost{};
};

/// What the engine can do at one speed. Its output runs in a line from −drag() shut to `full` wide open.
struct TorqueRange {
    Torque full;
    Torque friction; ///< With the accessories.
    Torque pumping;  ///< With the throttle shut.

    Torque drag() const { return friction + pumping; }
    Torque at(double load) const { return load * (full + drag()) - drag(); }
    double loadFor(Torque torque) const { return (torque + drag()) / (full + 1.000001 * drag()); }
};

/// What comes of the map's mixture at one operating point.
struct Combustion {
    TorqueRange range{};
    double afr = 0.0;
    double misfire = 0.0;
    double knock = 0.0;
    MassFlow fuelFlow;
};

/// Wide open, with the best mixture.
Torque fullTorque(const EnginePhysics& engine, AngularSpeed speed, Pressure boost);

/// What it takes to turn a stopped engine over.
Torque holdingTorque(const EnginePhysics& engine);

/// Low-speed friction for each litre, next to a 2 L engine of 135 kW. Bearings, rings and valve springs are
/// sized for peak output and drag at every load, while larger cylinders have less wall for their volume.
double frictionScale(const EnginePhysics& engine);

/// The boost that the turbo settles at, and how it gets there.
Pressure steadyBoost(const Engine::Turbo& turbo, AngularSpeed speed, double load);
Pressure boostAfter(const Engine::Turbo& turbo, const OperatingPoint& point, Time interval);

/// Absolute.
Pressure manifoldPressure(const EnginePhysics& engine, const OperatingPoint& point);

/// The point's load in the unit of the engine's map.
double mapLoad(const EnginePhysics& engine, const EcuMap& ecu, const OperatingPoint& point);

MapPlace placeOnMap(const EnginePhysics& engine, const EcuMap& ecu, const OperatingPoint& point);

/// Fuel follows a Willans line: at one efficiency it pays for brake power, friction and pumping, which
/// makes BSFC a function of speed and load. It never falls below the ECU's baselines, and the map's cell
/// then scales it by stoichiometric over actual ratio.
Combustion burn(const EnginePhysics& engine, const EcuMap& ecu, double frictionScale,
                const OperatingPoint& point);

inline Combustion burn(const Engine& engine, const OperatingPoint& point) {
    return burn(engine, engine.ecu, frictionScale(engine), point);
}

} // namespace pitbench
