#include "model/physics/force_model.h"

#include "model/physics/pressure.h"

namespace pitbench {
namespace {

AxisModel<double> axisModel(const SlipCurve& curve, double peak, double referencePatch) {
    return {curve.b,
            curve.c,
            curve.d,
            curve.e,
            curve.b * curve.c,
            curve.loadSensitivity,
            curve.peakSlipShift,
            peak,
            curve.relaxationLength.value() / referencePatch};
}

AxisModel<Lanes> inLanes(const AxisModel<double>& front, const AxisModel<double>& rear) {
    using A = AxisModel<double>;
    const auto both = [&](double A::* member) { return byAxle(front.*member, rear.*member); };
    return {both(&A::b),
            both(&A::c),
            both(&A::d),
            both(&A::e),
            both(&A::slope),
            both(&A::loadSensitivity),
            both(&A::peakSlipShift),
            both(&A::peakSlip),
            both(&A::relaxationPerPatch)};
}

} // namespace

ForceModel<double> forceModel(const TyrePhysics& tyre) {
    const double patch =
        (tyre.referenceLoad * patchPerLoad(tyre.pressure.optimum, tyre.referenceWidth)).value();
    const Tyre::Camber& camber = tyre.camber;
    const double brakingLoss =
        camber.brakingLoss / (1.0 - camber.brakingLoss) / squared(unit::degree(10).value());
    return {axisModel(tyre.longitudinal, workingSlip(tyre.longitudinal, SlipAxis::Longitudinal), patch),
            axisModel(tyre.lateral, std::tan(workingSlip(tyre.lateral, SlipAxis::Lateral)), patch),
            1.0 / tyre.referenceLoad.value(),
            tyre.carcass.trail,
            tyre.carcass.camberThrust,
            1.0 / camber.best.value(),
            camber.gain,
            brakingLoss,
            camber.leastGrip,
            camber.best / camber.tilt};
}

ForceModel<Lanes> forceModel(const TyrePhysics& front, const TyrePhysics& rear) {
    const ForceModel<double> f = forceModel(front);
    const ForceModel<double> r = forceModel(rear);
    using M = ForceModel<double>;
    const auto both = [&](double M::* member) { return byAxle(f.*member, r.*member); };
    return {inLanes(f.x, r.x),    inLanes(f.y, r.y),           both(&M::perReferenceLoad),
            both(&M::trail),      both(&M::camberThrust),      both(&M::perBestCamber),
            both(&M::camberGain), both(&M::camberBrakingLoss), both(&M::leastCamberGrip),
            both(&M::skewPerTilt)};
}

} // namespace pitbench
