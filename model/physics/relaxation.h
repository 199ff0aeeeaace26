#pragma once

#include "model/physics/combined_slip.h"

namespace pitbench {

/// The share of the gap to the steady force that closes in one step.
///
/// The carcass is a spring of stiffness k = slip stiffness ÷ relaxation length, so dF/dt = k·v·(1 − F/Fs)
/// for a sliding speed v and a steady force Fs. At small slip the rate k·v/Fs is rolling speed over
/// relaxation length; it is quicker in a slide; and at rest the tyre is a spring that holds a slope.
template <class T>
T relaxationShare(const AxisModel<T>& axis, const Slip<T>& slip, T shape, T relaxationLength, T step) {
    // With x = a / shape, this is 1 − 1 / (1 + x + x²/2): close to 1 − exp(−x), and always below 1.
    const T a = slip.magnitude * (axis.slope * axis.peakSlip * step / relaxationLength);
    const T closed = a * (shape + T(0.5F) * a);
    return closed / (closed + shape * shape);
}

/// Force over load for each unit of slip, at zero slip.
template <class T>
T slipStiffness(const AxisModel<T>& axis, const LoadedAxis<T>& loaded) {
    return axis.b * axis.c * loaded.peak / loaded.stretch;
}

/// How far a side force pulls the tread from under its wheel: force over the stiffness behind relaxation.
template <class T>
T sideShift(const ForceModel<T>& model, const LoadedTyre<T>& tyre, T friction, T patchLength) {
    return friction * model.y.relaxationPerPatch * patchLength / slipStiffness(model.y, tyre.y);
}

} // namespace pitbench
