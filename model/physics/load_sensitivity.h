#pragma once

#include "model/physics/force_model.h"

namespace pitbench {

template <class T>
struct LoadedAxis {
    T peak;     ///< Friction coefficient: one half-axis of the friction ellipse.
    T stretch;  ///< Of the curve along its slip axis.
    T peakSlip; ///< As in AxisModel, stretched.
};

template <class T>
struct LoadedTyre {
    LoadedAxis<T> x;
    LoadedAxis<T> y;
};

/// What a tyre's condition and its footprint make of the authored curves.
template <class T>
struct Adhesion {
    T x = T(1.0F); ///< The share of each peak that temperature, water, wear, camber and the ground leave.
    T y = T(1.0F);
    T concentration = T(1.0F); ///< Of the load, by width and pressure.
    T sideSoftness = T(1.0F);
};

/// Dividing, where Pacejka subtracts, keeps friction positive and force rising at any load.
template <class T>
LoadedAxis<T> underLoad(const AxisModel<T>& axis, T excessLoad, T grip, T softness) {
    const T stretch = limited(softness + (softness * axis.peakSlipShift) * excessLoad, T(0.25F), T(4.0F));
    return {axis.d * grip / (T(1.0F) + axis.loadSensitivity * excessLoad), stretch, axis.peakSlip * stretch};
}

template <class T>
LoadedTyre<T> underLoad(const ForceModel<T>& model, T load, const Adhesion<T>& adhesion) {
    const T excess = load * (model.perReferenceLoad * adhesion.concentration) - T(1.0F);
    return {underLoad(model.x, excess, adhesion.x, T(1.0F)),
            underLoad(model.y, excess, adhesion.y, adhesion.sideSoftness)};
}

/// The slip angle at which side force would reach its peak, if it kept its first slope.
template <class T>
T linearSlipAngle(const ForceModel<T>& model, const Adhesion<T>& adhesion) {
    return adhesion.sideSoftness / model.y.slope;
}

/// Side force gained for each share of extra load, on the cautious side: a loaded outer tyre gains least.
template <class T>
T sideGainFromLoad(const ForceModel<T>& model) {
    return T(1.0F) - T(2.0F) * min(model.y.loadSensitivity, T(0.5F));
}

} // namespace pitbench
