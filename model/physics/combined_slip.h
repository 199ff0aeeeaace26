#pragma once

#include "model/physics/load_sensitivity.h"
#include "model/physics/magic_formula.h"

namespace pitbench {

/// Below this speed, in m/s, slip stops growing as the wheel slows, so a creeping tyre keeps its peak grip.
inline constexpr float crawlSpeed = 1.0F;

/// Sliding speeds divided by each axis's peak slip, which turns the friction ellipse into a circle.
template <class T>
struct Slip {
    T x;         ///< Positive when driving.
    T y;         ///< Positive when sliding to the left.
    T magnitude; ///< Of x and y.
    T perSpeed;  ///< Times any of the above, gives slip over peak slip.

    /// 1 at the peak, whatever the direction.
    T usage() const { return magnitude * perSpeed; }
};

template <class T>
Slip<T> normalisedSlip(const LoadedTyre<T>& tyre, T slideX, T slideY, T rollingSpeed) {
    const T x = slideX * (T(1.0F) / tyre.x.peakSlip);
    const T y = slideY * (T(1.0F) / tyre.y.peakSlip);
    const T magnitude = sqrt(x * x + y * y + T(1e-20F));
    // The same result either way; a moving car need not wait for the root before it divides.
    if (!anyOf(abs(rollingSpeed) < T(crawlSpeed))) {
        return {x, y, magnitude, T(1.0F) / abs(rollingSpeed)};
    }
    return {x, y, magnitude, T(1.0F) / max(min(magnitude, T(crawlSpeed)), max(abs(rollingSpeed), T(1e-5F)))};
}

template <class T>
struct Friction {
    T x; ///< Force over load.
    T y;
    T shapeX; ///< How far up its own curve each axis is.
    T shapeY;
};

/// Each axis is read at the combined slip and takes its share of the direction. That is the pure curve
/// on either axis, and never outside the ellipse between them.
template <class T>
Friction<T> steadyFriction(const ForceModel<T>& model, const LoadedTyre<T>& tyre, const Slip<T>& slip) {
    const T usage = slip.usage();
    const T angle = arctangent(slip.magnitude * (slip.perSpeed * tyre.y.peakSlip));
    const T least(1e-12F);
    const T shapeX = max(magicShape(model.x.b, model.x.c, model.x.e, usage * model.x.peakSlip), least);
    const T shapeY = max(magicShape(model.y.b / tyre.y.stretch, model.y.c, model.y.e, angle), least);
    const T perMagnitude = T(1.0F) / slip.magnitude;
    return {slip.x * perMagnitude * tyre.x.peak * shapeX, -slip.y * perMagnitude * tyre.y.peak * shapeY,
            shapeX, shapeY};
}

/// Camber acts as extra sideways sliding, so its thrust shares the ellipse. Positive camber leans right.
template <class T>
T slideWithCamber(const ForceModel<T>& model, T slideY, T camber, T rollingSpeed) {
    return slideY + model.camberThrust * camber * abs(rollingSpeed);
}

/// The side force acts behind the patch's centre, by a trail that vanishes as the patch starts to slide.
template <class T>
T aligningTorque(const ForceModel<T>& model, T sideForce, T patchLength, T usage, T rollingSpeed) {
    const T trail = model.trail * patchLength * squared(max(T(1.0F) - usage, T(0.0F)));
    return -sideForce * trail * limited(rollingSpeed, T(-crawlSpeed), T(crawlSpeed));
}

} // namespace pitbench
