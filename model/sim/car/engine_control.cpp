#include "model/sim/car/engine_control.h"

#include "model/sim/car/driveline.h"

namespace pitbench {
namespace {

void controlTraction(const Parameters& p, State& s) {
    PowertrainState& power = s.powertrain;
    const Vehicle::Aids& aids = p.vehicle().aids;
    if (!aids.tractionControl || !s.input.tractionControl) {
        power.tractionCut = power.tractionTrim = 0.0;
        return;
    }
    const Lanes spinning =
        allLanes(power.gear < 0 ? -1.0 : 1.0) * s.wheels.slipX / slipLeftAfterCornering(s.wheels);
    const double worst = largest(select(p.corners.driveShare > Lanes(0.0F), spinning, Lanes(0.0F)));
    const double excess = std::min(worst / aids.tractionSlip - 1.0, 2.0);
    power.tractionTrim = std::clamp(power.tractionTrim + 2.0 * excess * p.tick, 0.0, 0.9);
    power.tractionCut = std::clamp(power.tractionTrim + 0.4 * excess, 0.0, 1.0);
}

} // namespace

void controlEngine(const Parameters& p, State& s) {
    const Engine& engine = p.vehicle().engine;
    PowertrainState& power = s.powertrain;
    const double overIdle = power.engineSpeed / engine.idle;
    const double firesFrom = power.running ? 0.4 : 0.6;
    power.running = s.input.ignition && power.fuel > unit::litre(0) && overIdle > firesFrom;

    power.boost = boostAfter(engine.turbo, power.boost, power.engineSpeed, power.load, unit::second(p.tick));
    power.range = torqueRange(engine, power.engineSpeed, power.boost);
    power.idleLoad = std::clamp(power.range.loadFor({}) * (1.0 + 4.0 * (1.0 - overIdle)), 0.0, 1.0);
    controlTraction(p, s);
}

void burnFuel(const Parameters& p, State& s) {
    PowertrainState& power = s.powertrain;
    power.fuelFlow =
        power.running ? fuelFlow(p.vehicle().engine, power.range, power.engineSpeed, power.load) : MassFlow{};
    const Volume burnt = p.scenario.rates.fuel * power.fuelFlow * unit::second(p.tick) / fuelDensity;
    power.fuel = std::max(power.fuel - burnt, unit::litre(0));
}

} // namespace pitbench
