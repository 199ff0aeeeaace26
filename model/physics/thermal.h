#pragma once

#include "model/defs/scenario.h"

#include <algorithm>
#include <cmath>

namespace pitbench {

struct TyreTemperatures {
    Temperature surface;
    Temperature carcass;
};

/// What a tyre went through in one interval.
struct ThermalLoad {
    Energy slipWork;
    Energy flexWork;
    Speed speed;
    Area patch;
    Time interval;
};

/// A bigger tyre holds and sheds more heat, in proportion to its tread's area.
inline double thermalScale(const Tyre& tyre, const TyreSize& size) {
    return 2.0 * size.width * size.outerRadius() / (tyre.referenceWidth * tyre.referenceDiameter);
}

inline double airflowFactor(const Tyre::Thermal& tyre, Speed speed) {
    return 1.0 + std::abs((speed / tyre.airflowSpeed).value());
}

/// Two lumps of heat: the tread's surface and the carcass.
inline TyreTemperatures afterHeating(const Tyre::Thermal& tyre, double scale,
                                     const Scenario::Weather& weather, const TyreTemperatures& now,
                                     const ThermalLoad& load) {
    const double airflow = airflowFactor(tyre, load.speed);
    const Power inwards = scale * tyre.surfaceToCarcass * (now.surface - now.carcass);
    const Conductance toGround = tyre.road * load.patch + scale * weather.wetness * tyre.water;
    const Power fromSurface = scale * airflow * tyre.surfaceToAir * (now.surface - weather.air) +
                              toGround * (now.surface - weather.road);
    const Power fromCarcass = scale * airflow * tyre.carcassToAir * (now.carcass - weather.air);

    const double ablating =
        std::clamp(((now.surface - weather.air) / (tyre.ablation - weather.air)).value(), 0.0, 1.0);
    const Energy surfaceGain = tyre.slipHeatShare * (1.0 - ablating * ablating) * load.slipWork -
                               (fromSurface + inwards) * load.interval;
    const Energy carcassGain = tyre.flexHeatShare * load.flexWork - (fromCarcass - inwards) * load.interval;
    return {now.surface + surfaceGain / (scale * tyre.surfaceCapacity),
            now.carcass + carcassGain / (scale * tyre.carcassCapacity)};
}

} // namespace pitbench
