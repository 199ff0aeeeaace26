#pragma once

#include "model/defs/tyre.h"

#include <algorithm>

namespace pitbench {

// Each is the share of the authored peaks that is left.

/// How many window widths either side of its optimum a temperature is shown as on target.
inline constexpr double bestWindow = 0.35;

/// How many window widths the surface is above its optimum.
inline double windowOffset(const TyrePhysics& tyre, Temperature surface) {
    return (surface - tyre.temperature.optimum) / tyre.temperature.width;
}

inline double gripAtTemperature(const TyrePhysics& tyre, Temperature surface) {
    const double offset = windowOffset(tyre, surface);
    const double loss = offset < 0.0 ? tyre.temperature.coldLoss : tyre.temperature.hotLoss;
    return 1.0 - loss * offset * offset / (1.0 + offset * offset);
}

inline double gripAtWetness(const TyrePhysics& tyre, double wetness) {
    constexpr double least = 0.05;
    return std::max(1.0 - wetness * tyre.wetSensitivity * tyre.wetGripLoss, least);
}

/// Falls with the square of the way from the threshold to zero, so it starts with no step and no kink.
inline double gripAtDurability(const TyrePhysics& tyre, double durability) {
    if (durability >= tyre.wear.gripThreshold) {
        return 1.0;
    }
    const double worn = 1.0 - durability / tyre.wear.gripThreshold;
    return 1.0 - (1.0 - tyre.wear.wornGrip) * worn * worn;
}

inline double gripOnRim(const TyrePhysics& tyre) {
    return tyre.rim.friction / std::max(tyre.longitudinal.d, tyre.lateral.d);
}

inline double gripLeft(const TyrePhysics& tyre, Temperature surface, double wetness, double durability) {
    return gripAtTemperature(tyre, surface) * gripAtWetness(tyre, wetness) *
           gripAtDurability(tyre, durability);
}

} // namespace pitbench
