#pragma once

#include "model/physics/lanes.h"
#include "model/physics/peak_slip.h"

namespace pitbench {

template <class T>
struct AxisModel {
    T b, c, d, e;
    T slope; ///< Of the curve over its peak, at zero slip.
    T loadSensitivity;
    T peakSlipShift;
    T peakSlip;           ///< A slip ratio, or the tangent of a slip angle.
    T relaxationPerPatch; ///< Relaxation length over patch length.
};

/// What the force laws need of a tyre, as bare SI numbers: double for one tyre, Lanes for a car's four.
template <class T>
struct ForceModel {
    AxisModel<T> x;
    AxisModel<T> y;
    T perReferenceLoad;
    T trail;
    T camberThrust;
    T perBestCamber;
    T camberGain;
    T camberBrakingLoss; ///< For each radian squared.
    T leastCamberGrip;
    T skewPerTilt;
};

ForceModel<double> forceModel(const TyrePhysics& tyre);
ForceModel<Lanes> forceModel(const TyrePhysics& front, const TyrePhysics& rear);

} // namespace pitbench
