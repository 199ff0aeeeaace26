#include "model/physics/combustion.h"

#include <algorithm>

namespace pitbench {
namespace {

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
Torque torqueOf(const Engine& engine, Pressure meanEffective) {
    return meanEffective * engine.displacement / unit::radian(4.0 * std::numbers::pi);
}

Torque frictionAt(const Engine& engine, AngularSpeed speed) {
    const double relative = speed / unit::rpm(6000);
    return torqueOf(engine, engine.losses.friction + relative * relative * engine.losses.frictionRise);
}

} // namespace

TorqueRange torqueRange(const Engine& engine, AngularSpeed speed, Pressure boost) {
    return {curveTorque(engine.torqueCurve, speed) * (1.0 + (boost / atmosphere).value()),
            frictionAt(engine, speed), torqueOf(engine, engine.losses.pumping)};
}

Pressure boostAfter(const Engine::Turbo& turbo, Pressure boost, AngularSpeed speed, double load,
                    Time interval) {
    const double spool = std::min((speed / turbo.fullBoostSpeed).value(), 1.0);
    const Pressure target = turbo.boost * spool * spool * load * load;
    return boost + (target - boost) * (interval / (turbo.lag + interval)).value();
}

MassFlow fuelFlow(const Engine& engine, const TorqueRange& range, AngularSpeed speed, double load) {
    constexpr double enrichmentStart = 0.75;
    const double heavy = std::max(load - enrichmentStart, 0.0) / (1.0 - enrichmentStart);
    const Power indicated =
        load * (range.full + range.friction) * speed * (1.0 + engine.fuel.enrichment * heavy);
    const Power idling = (frictionAt(engine, engine.idle) + range.pumping) * engine.idle;
    return std::max(indicated, engine.fuel.coastShare * idling) /
           (engine.fuel.efficiency * engine.fuel.heatingValue);
}

} // namespace pitbench
