#pragma once

#include "model/defs/scenario.h"
#include "model/physics/tread_zones.h"

#include <algorithm>
#include <cmath>

namespace pitbench {

struct TyreTemperatures {
    Zones<Temperature> zones; ///< Of the tread's surface.
    Temperature carcass;

    /// The mean across the tread.
    Temperature surface() const { return zones[1] + ((zones[0] - zones[1]) + (zones[2] - zones[1])) / 3.0; }
};

/// What a tyre went through in one interval.
struct ThermalLoad {
    Energy slipWork;
    Energy flexWork;
    Speed speed;
    Area patch;
    Time interval;
    Zones<double> slipShares{};
    Zones<double> loadShares{};
};

/// A bigger tyre holds and sheds more heat, in proportion to its tread's area.
inline double thermalScale(const TyrePhysics& tyre, const TyreSize& size) {
    return 2.0 * size.width * size.outerRadius() / (tyre.referenceWidth * tyre.referenceDiameter);
}

inline double airflowFactor(const Tyre::Thermal& tyre, Speed speed) {
    return 1.0 + std::abs((speed / tyre.airflowSpeed).value());
}

/// Four lumps of heat: the three zones of the tread's surface, and the carcass. Flexing heats the carcass,
/// and moves some of that heat towards the zones that carry more than their share.
inline TyreTemperatures afterHeating(const Tyre::Thermal& tyre, double scale,
                                     const Scenario::Weather& weather, const TyreTemperatures& now,
                                     const ThermalLoad& load) {
    constexpr double third = 1.0 / 3.0;
    const double airflow = airflowFactor(tyre, load.speed);
    const HeatCapacity capacity = third * scale * tyre.surfaceCapacity;
    const Conductance inwards = third * scale * tyre.surfaceToCarcass;
    const Conductance across =
        std::min<Conductance>(scale * tyre.acrossTread, 0.3 * capacity / load.interval);
    const Conductance toAir = third * scale * airflow * tyre.surfaceToAir;
    const Conductance toGround = third * (tyre.road * load.patch + scale * weather.wetness * tyre.water);

    // The trapezoidal rule. It and the limit on `across` never close more than the whole gap in one interval,
    // so a thin, well-cooled tread does not ring.
    const double stiffness = (inwards + toAir + toGround) * load.interval / capacity;
    const Time interval = load.interval / std::max(1.0 + 0.5 * stiffness, stiffness);
    const auto perCapacity = 1.0 / capacity;
    const auto perAblation = 1.0 / (tyre.ablation - weather.air);
    const Energy flexHeat = tyre.flexHeatShare * load.flexWork;

    const Power fromInner = across * (now.zones[0] - now.zones[1]);
    const Power fromOuter = across * (now.zones[2] - now.zones[1]);
    const Zones<Power> sideways{fromInner, -fromInner - fromOuter, fromOuter};
    TyreTemperatures next;
    const Conductance carcassToAir = scale * airflow * tyre.carcassToAir;
    Energy carcassGain = flexHeat - carcassToAir * (now.carcass - weather.air) * load.interval;
    for (std::size_t zone = 0; zone < next.zones.size(); ++zone) {
        const Temperature surface = now.zones[zone];
        const Power toCarcass = inwards * (surface - now.carcass);
        const Power lost = toCarcass + sideways[zone] + toAir * (surface - weather.air) +
                           toGround * (surface - weather.road);
        const double ablating = std::clamp(((surface - weather.air) * perAblation).value(), 0.0, 1.0);
        const Energy gain =
            tyre.slipHeatShare * (1.0 - ablating * ablating) * load.slipShares[zone] * load.slipWork +
            tyre.treadFlexShare * (load.loadShares[zone] - third) * flexHeat - lost * interval;
        next.zones[zone] = surface + TemperatureSpan(gain * perCapacity);
        carcassGain += toCarcass * interval;
    }
    next.carcass =
        now.carcass + carcassGain / (scale * tyre.carcassCapacity + 0.5 * carcassToAir * load.interval);
    return next;
}

} // namespace pitbench
