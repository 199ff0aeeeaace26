#pragma once

#include "model/physics/combined_slip.h"
#include "model/physics/grip.h"

namespace pitbench {

/// Abrasion in m/s, scaled so that at peak slip and the reference load it is the rolling speed. It goes
/// with the square of slip while the patch still sticks, and with sliding speed once it slides.
template <class T>
T abrasionRate(const ForceModel<T>& model, const Slip<T>& slip, T load) {
    return slip.magnitude * min(slip.usage(), T(1.0F)) * load * model.perReferenceLoad;
}

/// Water takes friction, and so work, out of the same sliding, and it keeps rubber off the stones.
inline double abrasionAtWetness(const TyrePhysics& tyre, double wetness) {
    return gripAtWetness(tyre, wetness) * (1.0 - wetness * (1.0 - tyre.wear.wetShare));
}

/// The durability that this much abrasion uses up.
inline double durabilityUsed(const TyrePhysics& tyre, Length abrasion, Pressure pressure,
                             Temperature surface) {
    const double pressureError = (pressure - tyre.pressure.optimum) / tyre.pressure.optimum;
    const double overheating = std::clamp(windowOffset(tyre, surface), 0.0, 2.0);
    return (tyre.wear.rate * abrasion).value() *
           (1.0 + tyre.wear.pressureSensitivity * squared(pressureError)) *
           (1.0 + tyre.wear.heatSensitivity * overheating);
}

} // namespace pitbench
