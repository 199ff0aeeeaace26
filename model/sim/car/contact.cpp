#include "model/sim/car/contact.h"

#include "model/physics/relaxation.h"
#include "model/physics/wear.h"
#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

/// Carcass damping fades out by this speed, in m/s. Rolling damps the tyre from there on, at the rate at
/// which it covers its relaxation length.
Lanes dampedBelow(const Lanes& relaxationLength) {
    return max(6.0F * relaxationLength, Lanes(2.0F));
}

/// A damper beside the carcass's spring adds friction in proportion to the spring's own change, by the ratio
/// of their time constant to the step. The time constant is capped, or a soft tyre would creep for seconds.
Lanes dampingNearRest(const StepParameters& p, const WheelState& w, const Lanes& damping,
                      const Lanes& spring) {
    const Lanes longest(0.15F); // s
    return min(damping / (spring * max(w.load, 0.1F * p.corners.designLoad)), longest) / allLanes(p.step);
}

Lanes lengthwiseDamping(const Corners& c, const WheelState& w, const Lanes& brake) {
    return select((w.spin == Lanes(0.0F)) & (brake > abs(w.fx) * c.radius), c.heldDamping, c.freeDamping);
}

/// Reads the tyres' curves at the present load and slip, and replaces each axis by its secant there: a steady
/// friction in proportion to the sliding speed, which the carcass follows with a lag.
template <class Lengthwise>
void linearise(const StepParameters& p, State& s, const Adhesion<Lanes>& adhesion, const Lanes& slideX,
               const Lanes& slideY, const Lengthwise& lengthwise) {
    const ForceModel<Lanes>& model = p.tyres;
    const Corners& c = p.corners;
    WheelState& w = s.wheels;
    const LoadedTyre<Lanes> tyre = underLoad(model, w.load, adhesion);
    const Slip<Lanes> slip = normalisedSlip(tyre, slideX, slideY, w.groundSpeed);
    const Shapes<Lanes> shape = curveShapes(model, tyre, slip);

    const Lanes patch = w.load * s.contact.patchPerLoad;
    const Lanes stiffnessX = slipStiffness(model.x, tyre.x);
    const Lanes shortest = max(c.shortestRelaxation * stiffnessX * w.load, Lanes(0.01F));
    const Lanes lengthX = max(model.x.relaxationPerPatch * patch, shortest);
    const Lanes lengthY = max(model.y.relaxationPerPatch * patch, shortest);
    const Lanes step = allLanes(p.step);
    TyreResponse& response = s.response;
    response.x = {.secant = secantFriction(tyre.x, slip, shape.x),
                  .share = relaxationShare(model.x, slip, shape.x, lengthX, step),
                  .perPeak = 1.0F / tyre.x.peak};
    response.y = {.secant = -secantFriction(tyre.y, slip, shape.y),
                  .share = relaxationShare(model.y, slip, shape.y, lengthY, step),
                  .perPeak = 1.0F / tyre.y.peak};
    if (const Lanes below = dampedBelow(lengthY); any(abs(w.groundSpeed) < below)) {
        const Lanes fade = max(1.0F - abs(w.groundSpeed) / below, Lanes(0.0F));
        response.x.damping = fade * dampingNearRest(p, w, lengthwise(), stiffnessX / lengthX);
        response.y.damping =
            fade * dampingNearRest(p, w, c.sideDamping, slipStiffness(model.y, tyre.y) / lengthY);
    }
    response.trail = pneumaticTrail(model, patch, slip.usage(), w.groundSpeed);
    response.abrasion = abrasionRate(model, slip, w.load);

    w.slipX = slip.x * slip.perSpeed;
    w.slipY = slip.y * slip.perSpeed;
    w.peakSlipX = tyre.x.peakSlip;
    w.peakSlipY = tyre.y.peakSlip;
    w.peakX = tyre.x.peak;
    w.peakY = tyre.y.peak;
}

/// Moves the carcass's `friction` one step towards its steady value, and returns that with the damper's.
Lanes relax(const TyreResponse::Axis& axis, const Lanes& slide, Lanes& friction) {
    const Lanes change = (axis.secant * slide - friction) * axis.share;
    friction += change;
    return friction + axis.damping * change;
}

/// `lengthwise` gives the damping along the wheel, and is called only near rest.
template <class Lengthwise>
void grip(const StepParameters& p, State& s, const Patches& patches, const Lengthwise& lengthwise) {
    WheelState& w = s.wheels;
    const auto& [along, across, adhesion] = patches;
    const Lanes treadSpeed = w.spin * w.rollingRadius;
    const Lanes slideX = treadSpeed - along;
    const Lanes slideY = slideWithCamber(p.tyres, across, w.camber, along);
    w.groundSpeed = along;
    // Always in a tick's first step, so that a saved car needs no response.
    if (!p.linearisesAlternately || (p.stepsPerTick - s.untilTick) % 2 == 0) {
        linearise(p, s, adhesion, slideX, slideY, lengthwise);
    }

    const TyreResponse& response = s.response;
    const Lanes x = relax(response.x, slideX, w.frictionX);
    const Lanes y = relax(response.y, slideY, w.frictionY);
    // The two axes lag by different amounts, which can carry their sum a little outside the ellipse.
    const Lanes reach = squared(x * response.x.perPeak) + squared(y * response.y.perPeak);
    const Lanes load = any(reach > Lanes(1.0F)) ? w.load / sqrt(max(reach, Lanes(1.0F))) : w.load;
    w.fx = x * load;
    w.fy = y * load;
    w.mz = -w.fy * response.trail;

    w.slipPower += w.fx * slideX - w.fy * across;
    w.rollingPower += w.load * abs(treadSpeed);
    w.abrasion += response.abrasion;
}

} // namespace

[[gnu::flatten]] void applyTyreForces(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    const WheelState& w = s.wheels;
    const auto [forward, left] = cornerVelocity(p, s);
    const Patches patches{forward * w.steerCos + left * w.steerSin, left * w.steerCos - forward * w.steerSin,
                          s.contact.adhesion};
    grip(p, s, patches, [&] {
        const Lanes brake =
            allLanes(s.input.brake) * c.brakeTorque + allLanes(s.input.handbrake) * c.handbrakeTorque;
        return lengthwiseDamping(c, w, brake);
    });
}

[[gnu::flatten]] void applyPatchForces(const StepParameters& p, State& s, const Patches& patches,
                                       const Lanes& brake) {
    grip(p, s, patches, [&] { return lengthwiseDamping(p.corners, s.wheels, brake); });
}

Lanes sideDeflection(const StepParameters& p, const State& s) {
    const WheelState& w = s.wheels;
    return sideShift(p.tyres, underLoad(p.tyres, w.load, s.contact.adhesion), w.frictionY,
                     w.load * s.contact.patchPerLoad);
}

} // namespace pitbench
