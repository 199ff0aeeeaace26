#pragma once

#include "model/physics/combined_slip.h"

#include <array>

namespace pitbench {

/// One value for each third of the tread: inner, middle, outer.
template <class T>
using Zones = std::array<T, 3>;

inline constexpr Zones<const char*> zoneKeys{"inner", "middle", "outer"};

/// An error in pressure, as a share of the absolute optimum.
inline double relativeError(const TyrePhysics& tyre, Pressure error) {
    return error / (tyre.pressure.optimum + atmosphere);
}

/// How far pressure has moved load from the shoulders to the middle. It is zero at the optimum.
inline double crownOf(const TyrePhysics& tyre, Pressure pressure) {
    return std::clamp(tyre.pressure.crowning * relativeError(tyre, pressure - tyre.pressure.optimum), -0.5,
                      0.9);
}

/// Each zone's share of the load. `skew` runs from −1, with nothing on the inner shoulder, to 1.
inline Zones<double> loadShares(double crown, double skew) {
    const double shoulder = (1.0 - crown) / 3.0;
    return {shoulder * (1.0 + skew), 1.0 - 2.0 * shoulder, shoulder * (1.0 - skew)};
}

/// The load that load sensitivity acts on, over the real one. Rubber grips less the harder it is pressed, and
/// both a narrow tread and a crowned one press it harder.
inline double loadConcentration(const TyrePhysics& tyre, Length width, double crown) {
    return (tyre.referenceWidth / width).value() * (1.0 + tyre.pressure.concentration * crown * crown);
}

/// The share of grip that each unit of `pressure.concentration` costs at the reference load, for a small
/// error in pressure. Other tyre models state that loss directly.
inline double lossPerConcentration(const TyrePhysics& tyre, const SlipCurve& curve, Pressure error) {
    return curve.loadSensitivity * squared(tyre.pressure.crowning * relativeError(tyre, error));
}

/// How much further the tyre must slip for the same side force than at its optimum pressure.
inline double sideSoftness(const TyrePhysics& tyre, Pressure pressure) {
    return 1.0 / (1.0 + tyre.pressure.stiffening * relativeError(tyre, pressure - tyre.pressure.optimum));
}

/// Side force over its peak, positive to the right, from slips over their peak slips. A parabola is close
/// enough to the curve for placing the load.
template <class T>
T sideEffort(T slipX, T slipY) {
    const T share = slipY / sqrt(max(slipX * slipX + slipY * slipY, T(1.0F)));
    return share * (T(2.0F) - abs(share));
}

/// How far the tread is from lying flat, in units of the best camber, positive with its right edge down.
/// Side force rolls the carcass onto the outside of the turn, and leaning into the turn undoes that.
template <class T>
T treadTilt(const ForceModel<T>& model, T camber, T effort) {
    return camber * model.perBestCamber - effort;
}

/// The skew of the load towards the right shoulder. A wider tread lifts its far edge sooner.
template <class T>
T rightwardSkew(const ForceModel<T>& model, T tilt, T relativeWidth) {
    const T lean = tilt * model.skewPerTilt * relativeWidth;
    return lean / sqrt(T(1.0F) + lean * lean);
}

/// A tilted tread has 1 / (1 + gain·tilt²) of a flat one's side grip. The authored curve is an upright
/// tyre's, whose tilt is its effort, so that is divided out. At the peak this gives 1 upright and 1 + gain at
/// the best camber.
template <class T>
T sideGripAtCamber(const ForceModel<T>& model, T camber, T effort) {
    return (T(1.0F) + model.camberGain * effort * effort) /
           (T(1.0F) + model.camberGain * squared(treadTilt(model, camber, effort)));
}

template <class T>
T brakingGripAtCamber(const ForceModel<T>& model, T camber) {
    return T(1.0F) / (T(1.0F) + model.camberBrakingLoss * camber * camber);
}

/// `level` is the tyre's adhesion when upright.
template <class T>
Adhesion<T> withCamber(const ForceModel<T>& model, Adhesion<T> level, T camber, T effort) {
    level.x *= max(brakingGripAtCamber(model, camber), model.leastCamberGrip);
    level.y *= max(sideGripAtCamber(model, camber, effort), model.leastCamberGrip);
    return level;
}

} // namespace pitbench
