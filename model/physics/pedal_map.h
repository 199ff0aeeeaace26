#pragma once

#include "model/physics/combustion.h"

namespace pitbench {

/// How far the pedal opens the throttle at one engine speed: two straight lines that meet at a knee, where
/// the engine just turns itself.
///
/// One opening feeds a fast engine less air for each turn than a slow one. So the knee moves along the pedal
/// with speed: any pedal pulls from idle, and each has its own free-running speed.
struct PedalMap {
    double idleLoad = 0.0; ///< With the pedal up.
    double kneeLoad = 0.0;
    double kneePedal = 0.5;

    PedalMap() = default;
    PedalMap(const EnginePhysics& engine, const TorqueRange& range, AngularSpeed speed, double idleControl)
        : idleLoad(idleControl), kneeLoad(std::min(std::max(range.loadFor({}), idleControl), 0.999)) {
        constexpr double pedalAtLimiter = 0.5;
        const double revs = (speed - engine.idle) / (engine.limiter - engine.idle);
        kneePedal = pedalAtLimiter * std::clamp(revs, 1e-3, 1.0);
    }

    double loadAt(double pedal) const {
        return pedal < kneePedal ? idleLoad + (kneeLoad - idleLoad) * pedal / kneePedal
                                 : 1.0 - (1.0 - kneeLoad) * (1.0 - pedal) / (1.0 - kneePedal);
    }

    double pedalFor(double load) const {
        if (load <= idleLoad) {
            return 0.0;
        }
        return load < kneeLoad ? kneePedal * (load - idleLoad) / (kneeLoad - idleLoad)
                               : std::min(1.0 - (1.0 - kneePedal) * (1.0 - load) / (1.0 - kneeLoad), 1.0);
    }
};

} // namespace pitbench
