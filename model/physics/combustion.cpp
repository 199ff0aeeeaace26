#include "model/physics/combustion.h"

#include <algorithm>

namespace pitbench {
namespace {

constexpr double lightThrottle = 0.02;
constexpr double heavyThrottle = 0.75;

Torque curveTorque(const std::vector<TorquePoint>& curve, AngularSpeed speed) {
    const auto above = std::ranges::upper_bound(curve, speed, std::less{}, &TorquePoint::speed);
    if (above == curve.begin()) {
        return curve.front().torque;
    }
    if (above == curve.end()) {
        return curve.back().torque;
    }
    const TorquePoint& below = *(above - 1);
    const double along = (speed - below.speed) / (above->speed - below.speed);
    return below.torque + along * (above->torque - below.torque);
}

/// A four-stroke engine sweeps its displacement once in two turns.
Torque torqueOf(const EnginePhysics& engine, Pressure meanEffective) {
    return meanEffective * engine.displacement / unit::radian(4.0 * std::numbers::pi);
}

TorqueRange torqueRange(const EnginePhysics& engine, double frictionScale, const OperatingPoint& point) {
    const EnginePhysics::Losses& losses = engine.losses;
    const double relative = point.speed / unit::rpm(6000);
    const Torque friction =
        torqueOf(engine, frictionScale * losses.friction + relative * relative * losses.frictionRise);
    return {fullTorque(engine, point.speed, point.boost),
            friction + losses.accessories / std::max(point.speed, engine.idle),
            torqueOf(engine, losses.pumping)};
}

MassFlow baselineFlow(const EnginePhysics& engine, const EcuMap& ecu, const OperatingPoint& point) {
    const Ecu::Baseline& baseline = ecu.baseline;
    const VolumeFlow running =
        baseline.coast + std::min(point.load / lightThrottle, 1.0) * (baseline.lightLoad - baseline.coast);
    const double offIdle = std::clamp(((point.speed / engine.idle).value() - 1.1) / 0.2, 0.0, 1.0);
    return (baseline.idle + offIdle * (running - baseline.idle)) * fuelDensity;
}

} // namespace

Torque fullTorque(const EnginePhysics& engine, AngularSpeed speed, Pressure boost) {
    return curveTorque(engine.torqueCurve, speed) * (1.0 + (boost / atmosphere).value());
}

Torque holdingTorque(const EnginePhysics& engine) {
    return torqueOf(engine, engine.losses.holding);
}

double frictionScale(const EnginePhysics& engine) {
    const auto powerAt = [&](AngularSpeed speed) -> Power {
        return fullTorque(engine, speed, steadyBoost(engine.turbo, speed, 1.0)) * speed;
    };
    Power peak = powerAt(engine.limiter);
    for (const TorquePoint& point : engine.torqueCurve) {
        peak = std::max(peak, powerAt(std::min(point.speed, engine.limiter)));
    }
    const double size = engine.displacement / unit::litre(2);
    const double output = (peak / unit::kilowatt(135)).value() / size;
    return std::clamp(std::pow(output, engine.losses.outputSensitivity) *
                          std::pow(size, -engine.losses.sizeSensitivity),
                      0.5, 2.5);
}

Pressure steadyBoost(const Engine::Turbo& turbo, AngularSpeed speed, double load) {
    const double spool = std::min((speed / turbo.fullBoostSpeed).value(), 1.0);
    return turbo.boost * spool * spool * load * load;
}

Pressure boostAfter(const Engine::Turbo& turbo, const OperatingPoint& point, Time interval) {
    return point.boost + (steadyBoost(turbo, point.speed, point.load) - point.boost) *
                             (interval / (turbo.lag + interval)).value();
}

Pressure manifoldPressure(const EnginePhysics& engine, const OperatingPoint& point) {
    const Pressure shut = atmosphere - engine.losses.pumping;
    return shut + point.load * (atmosphere + point.boost - shut);
}

double mapLoad(const EnginePhysics& engine, const EcuMap& ecu, const OperatingPoint& point) {
    return ecu.loadUnit == Ecu::LoadUnit::Percent ? unit::percent.of(point.load)
                                                  : unit::kilopascal.of(manifoldPressure(engine, point));
}

MapPlace placeOnMap(const EnginePhysics& engine, const EcuMap& ecu, const OperatingPoint& point) {
    return placeOnMap(ecu, point.speed, mapLoad(engine, ecu, point));
}

Combustion burn(const EnginePhysics& engine, const EcuMap& ecu, double frictionScale,
                const OperatingPoint& point) {
    const double afr = valueAt(ecu.afr, placeOnMap(engine, ecu, point));
    const double lambda = afr / ecu.stoichiometric;
    TorqueRange range = torqueRange(engine, frictionScale, point);

    const double heavy = std::max(point.load - heavyThrottle, 0.0) / (1.0 - heavyThrottle);
    const Power indicated = point.load * (range.full + range.friction) * point.speed;
    const MassFlow working =
        indicated * (1.0 + ecu.enrichment * heavy) / (engine.fuel.efficiency * engine.fuel.heatingValue);
    const MassFlow flow = std::max(working, baselineFlow(engine, ecu, point)) / lambda;

    const double knock = knockShare(engine.mixture, lambda, manifoldPressure(engine, point));
    const double share = torqueShare(engine.mixture, lambda) * (1.0 - engine.mixture.knockLoss * knock);
    range.full = share * (range.full + range.drag()) - range.drag();
    return {range, afr, misfireShare(engine.mixture, lambda), knock, flow};
}

} // namespace pitbench
