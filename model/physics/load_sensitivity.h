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

/// Dividing, where Pacejka subtracts, keeps friction positive and force rising at any load.
template <class T>
LoadedAxis<T> underLoad(const AxisModel<T>& axis, T excessLoad, T grip) {
    const T stretch = limited(T(1.0F) + axis.peakSlipShift * excessLoad, T(0.25F), T(4.0F));
    return {axis.d * grip / (T(1.0F) + axis.loadSensitivity * excessLoad), stretch, axis.peakSlip * stretch};
}

/// `grip` is the share of the authored peaks that temperature, water, wear and the ground leave.
template <class T>
LoadedTyre<T> underLoad(const ForceModel<T>& model, T load, T grip) {
    const T excess = load * model.perReferenceLoad - T(1.0F);
    return {underLoad(model.x, excess, grip), underLoad(model.y, excess, grip)};
}

} // namespace pitbench
