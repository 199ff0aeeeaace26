#include "model/analysis/engine_rig.h"

#include "model/physics/find_root.h"

namespace pitbench {
namespace {

OperatingPoint steadyPoint(const Engine& engine, AngularSpeed speed, double throttle) {
    return {speed, throttle, steadyBoost(engine.turbo, speed, throttle)};
}

} // namespace

std::optional<SpecificConsumption> EngineReading::bsfc() const {
    return power() > Power{} ? std::optional<SpecificConsumption>(fuelFlow / power()) : std::nullopt;
}

EngineReading atThrottle(const Engine& engine, AngularSpeed speed, double throttle) {
    const OperatingPoint point = steadyPoint(engine, speed, throttle);
    const Combustion combustion = burn(engine, point);
    return {point, combustion.range.at(throttle), combustion.fuelFlow, combustion.afr};
}

EngineReading atMapLoad(const Engine& engine, AngularSpeed speed, double load) {
    return atThrottle(
        engine, speed,
        findRoot(
            [&](double throttle) { return mapLoad(engine, steadyPoint(engine, speed, throttle)) - load; },
            0.0, 1.0));
}

EngineOutput ratedOutput(const Engine& engine) {
    EngineOutput most;
    for (int step = 0; unit::rpm(50 * step) <= engine.limiter; ++step) {
        const AngularSpeed speed = unit::rpm(50 * step);
        const Torque torque = torqueRange(engine, speed, steadyBoost(engine.turbo, speed, 1.0)).full;
        most = {std::max(most.torque, torque), std::max<Power>(most.power, torque * speed)};
    }
    return most;
}

} // namespace pitbench
