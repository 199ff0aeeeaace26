#include "model/analysis/tyre_rig.h"

#include "model/physics/combined_slip.h"
#include "model/physics/grip.h"
#include "model/physics/pressure.h"
#include "model/physics/relaxation.h"

namespace pitbench {
namespace {

/// Any speed above a crawl gives the same forces.
constexpr double beltSpeed = 16.0;

} // namespace

TyreRig::TyreRig(const Tyre& tyre, const RigConditions& conditions) : model_(forceModel(tyre)) {
    const Pressure pressure = conditions.pressure.value_or(tyre.pressure.optimum);
    const TyreSize size = conditions.size.value_or(TyreSize{.width = tyre.referenceWidth});
    const double grip = gripLeft(tyre, conditions.temperature.value_or(tyre.temperature.optimum),
                                 conditions.wetness, conditions.durability);
    crown_ = crownOf(tyre, pressure);
    relativeWidth_ = size.width / tyre.referenceWidth;
    adhesion_ = {grip, grip, loadConcentration(tyre, size.width, crown_), sideSoftness(tyre, pressure)};
    patchPerLoad_ = patchPerLoad(pressure, size.width);
    stiffness_ = verticalStiffness(tyre, size, pressure);
}

RigForces TyreRig::forces(Force load, double slipRatio, Angle slipAngle, Angle camber) const {
    const double slideY =
        slideWithCamber(model_, beltSpeed * std::tan(slipAngle.value()), camber.value(), beltSpeed);
    const Slip<double> slip =
        normalisedSlip(underLoad(model_, load.value(), adhesion_), beltSpeed * slipRatio, slideY, beltSpeed);
    const double effort = sideEffort(slip.x * slip.perSpeed, slip.y * slip.perSpeed);
    const LoadedTyre<double> tyre =
        underLoad(model_, load.value(), withCamber(model_, adhesion_, camber.value(), effort));
    const Shapes<double> shape = curveShapes(model_, tyre, slip);
    const Force fy = -secantFriction(tyre.y, slip, shape.y) * slideY * load;
    const double trail = pneumaticTrail(model_, patchLength(load).value(), slip.usage(), beltSpeed);
    return {secantFriction(tyre.x, slip, shape.x) * beltSpeed * slipRatio * load, fy,
            unit::newtonMetre(-fy.value() * trail)};
}

Zones<double> TyreRig::treadLoad(Angle camber, double effort) const {
    // A left wheel in a turn to the right: its inner shoulder is its right one.
    return loadShares(crown_,
                      rightwardSkew(model_, treadTilt(model_, -camber.value(), effort), relativeWidth_));
}

RigPeaks TyreRig::peaks(Force load, Angle lean) const {
    const LoadedTyre<double> tyre =
        underLoad(model_, load.value(), withCamber(model_, adhesion_, lean.value(), 1.0));
    return {
        tyre.x.peak * load, tyre.y.peak * load, tyre.x.peakSlip,
        unit::radian(std::min(std::atan(model_.y.peakSlip) * tyre.y.stretch, fullSlip(SlipAxis::Lateral)))};
}

Footprint TyreRig::footprint(Force load, Force sideForce) const {
    const LoadedTyre<double> tyre = underLoad(model_, load.value(), adhesion_);
    const double friction =
        std::clamp(sideForce.value() / std::max(load.value(), 1.0), -tyre.y.peak, tyre.y.peak);
    return {load / stiffness_, patchLength(load),
            unit::metre(sideShift(model_, tyre, friction, patchLength(load).value()))};
}

} // namespace pitbench
