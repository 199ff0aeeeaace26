#pragma once

#include "model/defs/tyre.h"
#include "model/defs/tyre_size.h"

#include <algorithm>
#include <cmath>

namespace pitbench {

/// How far either side of its optimum a pressure is shown as on target.
inline constexpr Pressure optimumBand = unit::bar(0.1);

/// The gas law at constant volume, from `cold` set at the temperature `filledAt`.
inline Pressure livePressure(const TyrePhysics& tyre, Pressure cold, Temperature filledAt,
                             Temperature carcass) {
    const Pressure absolute = (cold + atmosphere) * (carcass.value() / filledAt.value());
    return std::clamp(absolute - atmosphere, unit::bar(0.05), tyre.pressure.max);
}

/// The carcass temperature that takes the recommended cold pressure to the optimum.
inline Temperature workingCarcass(const TyrePhysics& tyre, Temperature filledAt) {
    const double rise = (tyre.pressure.optimum + atmosphere) / (tyre.pressure.cold + atmosphere);
    return unit::kelvin(filledAt.value() * rise);
}

/// Patch length is load times this.
inline Ratio<Length, Force> patchPerLoad(Pressure pressure, Length width) {
    return 1.0 / (pressure * width);
}

/// Rhyne's relation: the air's part goes with pressure and the root of width times diameter.
inline Stiffness verticalStiffness(const TyrePhysics& tyre, const TyreSize& size, Pressure pressure) {
    const Length span = unit::metre(std::sqrt((2.0 * size.width * size.outerRadius()).value()));
    return tyre.carcass.stiffness + tyre.carcass.airStiffness * pressure * span;
}

/// The rate of a spring that stands on a tyre.
template <class T>
T rideRate(T wheelRate, T tyreRate) {
    return wheelRate * tyreRate / (wheelRate + tyreRate);
}

/// The belt hardly shortens, so the rolling radius loses only a third of the deflection.
template <class T>
T rollingRadius(T unloadedRadius, T deflection) {
    return unloadedRadius - deflection * T(1.0F / 3.0F);
}

/// Resisting force over load.
inline double rollingResistance(const TyrePhysics& tyre, Pressure pressure, Speed speed) {
    const double softness = tyre.pressure.optimum / pressure;
    return tyre.rolling.resistance * (1.0 + tyre.rolling.pressureSensitivity * (softness - 1.0)) *
           (1.0 + std::abs((speed / tyre.rolling.doublingSpeed).value()));
}

} // namespace pitbench
