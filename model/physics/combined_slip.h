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

/// How far up its own curve each axis is.
template <class T>
struct Shapes {
    T x;
    T y;
};

/// Both axes are read at the combined slip.
template <class T>
Shapes<T> curveShapes(const ForceModel<T>& model, const LoadedTyre<T>& tyre, const Slip<T>& slip) {
    const T angle = arctangent(slip.magnitude * (slip.perSpeed * tyre.y.peakSlip));
    const T least(1e-12F);
    return {max(magicShape(model.x.b, model.x.c, model.x.e, slip.usage() * model.x.peakSlip), least),
            max(magicShape(model.y.b / tyre.y.stretch, model.y.c, model.y.e, angle), least)};
}

/// Steady force over load, for each m/s of sliding along this axis. Each axis so takes its share of the
/// direction of slip, which gives the pure curve on either axis and never leaves the ellipse between them.
template <class T>
T secantFriction(const LoadedAxis<T>& axis, const Slip<T>& slip, T shape) {
    return shape * (axis.peak / (axis.peakSlip * slip.magnitude));
}

/// Camber acts as extra sideways sliding, so its thrust shares the ellipse. Positive camber leans right.
template <class T>
T slideWithCamber(const ForceModel<T>& model, T slideY, T camber, T rollingSpeed) {
    return slideY + model.camberThrust * camber * abs(rollingSpeed);
}

/// The side force acts behind the patch's centre, by a trail that vanishes as the patch starts to slide.
template <class T>
T pneumaticTrail(const ForceModel<T>& model, T patchLength, T usage, T rollingSpeed) {
    return model.trail * patchLength * squared(max(T(1.0F) - usage, T(0.0F))) *
           limited(rollingSpeed, T(-crawlSpeed), T(crawlSpeed));
}

} // namespace pitbench
