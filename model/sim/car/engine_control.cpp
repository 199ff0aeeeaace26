#include "model/sim/car/engine_control.h"

#include "model/sim/car/traction_control.h"

namespace pitbench {
namespace {

/// A number from 0 to 1 that depends only on its arguments: the SplitMix64 finaliser.
double chance(std::uint64_t seed, std::uint64_t index) {
    std::uint64_t bits = (seed << 32U) + index + 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

/// The emptier the tank, the more often; but never so often that the last of the fuel cannot be burnt.
bool pumpDrawsAir(const StepParameters& p, const State& s) {
    constexpr double mostOften = 0.55;
    const Vehicle::Tank& tank = p.car.tank;
    if (s.powertrain.fuel >= tank.sputterBelow) {
        return false;
    }
    const auto period = static_cast<std::uint64_t>(s.time / tank.sputterPeriod.value());
    return chance(p.plan.seed, period) < mostOften * (1.0 - (s.powertrain.fuel / tank.sputterBelow).value());
}

} // namespace

void controlEngine(const StepParameters& p, State& s) {
    const EnginePhysics& engine = p.car.engine;
    PowertrainState& power = s.powertrain;
    const double overIdle = power.engineSpeed / engine.idle;
    const double firesFrom = power.running ? 0.4 : 0.6;
    power.running = s.input.ignition && power.fuel > Volume{} && overIdle > firesFrom;
    power.starved = power.running && pumpDrawsAir(p, s);
    const bool firing = power.running && !power.starved;

    power.boost = boostAfter(engine.turbo, {power.engineSpeed, firing ? power.load : 0.0, power.boost},
                             unit::second(p.tick));
    const OperatingPoint point{power.engineSpeed, power.load, power.boost};
    const Combustion combustion = burn(engine, p.car.ecu, p.engineFriction, point);
    power.range = combustion.range;
    power.afr = combustion.afr;
    power.misfire = firing ? combustion.misfire : 0.0;
    power.knock = firing ? combustion.knock : 0.0;
    power.fuelFlow = firing ? combustion.fuelFlow : MassFlow{};
    power.manifold = power.running ? manifoldPressure(engine, point) : atmosphere;
    power.idleLoad = std::clamp(power.range.loadFor({}) * (1.0 + 4.0 * (1.0 - overIdle)), 0.0, 1.0);
    power.pedal = PedalMap(engine, power.range, power.engineSpeed, power.idleLoad);
    controlTraction(p, s);
}

void burnFuel(const StepParameters& p, State& s) {
    PowertrainState& power = s.powertrain;
    const Volume burnt =
        std::min<Volume>(p.rates.fuel * power.fuelFlow * unit::second(p.tick) / fuelDensity, power.fuel);
    power.fuel -= burnt;
    power.fuelBurnt += burnt;
}

} // namespace pitbench
