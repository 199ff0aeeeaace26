#include "model/analysis/engine_rig.h"

#include "model/physics/find_root.h"
#include "model/units/number_text.h"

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
    return atThrottle(engine, speed,
                      findRoot(
                          [&](double throttle) {
                              return mapLoad(engine, engine.ecu, steadyPoint(engine, speed, throttle)) - load;
                          },
                          0.0, 1.0));
}

Torque ratedTorque(const Engine& engine, AngularSpeed speed) {
    return fullTorque(engine, speed, steadyBoost(engine.turbo, speed, 1.0));
}

void moveTorquePoint(Engine& engine, std::size_t point, AngularSpeed speed, Torque torque) {
    constexpr double grain = 10.0; // rpm
    std::vector<TorquePoint>& curve = engine.torqueCurve;
    const std::vector<Column>& columns = Engine::table().at("torque_curve").columns;
    const double lowest = point > 0 ? unit::rpm.of(curve[point - 1].speed) + grain : columns[0].range.min;
    const double highest =
        point + 1 < curve.size() ? unit::rpm.of(curve[point + 1].speed) - grain : columns[0].range.max;
    if (lowest <= highest) {
        const double rounded = grain * std::round(unit::rpm.of(speed) / grain);
        curve[point].speed = unit::rpm(roundToDigits(std::clamp(rounded, lowest, highest), 9));
    }
    const double boosted = 1.0 + (steadyBoost(engine.turbo, curve[point].speed, 1.0) / atmosphere).value();
    curve[point].torque = unit::newtonMetre(
        std::clamp(roundToDigits(torque.value() / boosted, 4), columns[1].range.min, columns[1].range.max));
}

EngineOutput ratedOutput(const Engine& engine) {
    EngineOutput most;
    for (int step = 0; unit::rpm(50 * step) <= engine.limiter; ++step) {
        const AngularSpeed speed = unit::rpm(50 * step);
        const Torque torque = ratedTorque(engine, speed);
        most = {std::max(most.torque, torque), std::max<Power>(most.power, torque * speed)};
    }
    return most;
}

} // namespace pitbench
