#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Once a tick: starting and stalling, fuel delivery, mixture, idle control, boost and traction control.
void controlEngine(const StepParameters& p, State& s);

/// Once a tick.
void burnFuel(const StepParameters& p, State& s);

/// Sets the engine's load for this step and returns its torque.
inline Torque engineTorque(const StepParameters& p, State& s) {
    const EnginePhysics& engine = p.car.engine;
    PowertrainState& power = s.powertrain;
    if (!power.running) {
        power.load = 0.0;
        const bool cranking = s.input.ignition && power.fuel > unit::litre(0);
        return cranking ? engine.starter : -power.range.drag();
    }
    double load = std::min(power.pedal.loadAt(s.input.throttle), power.mostLoad);
    if (power.matchingRevs) {
        const double behind =
            power.ratio * sum(p.corners.driveShare * s.wheels.spin) - power.engineSpeed.value();
        load = std::clamp(power.range.loadFor({}) + 0.03 * behind, power.idleLoad, 1.0);
    }
    power.load = power.engineSpeed > engine.limiter ? 0.0 : load;
    return power.range.at(power.starved ? 0.0 : power.load);
}

} // namespace pitbench
