#include "model/sim/car/contact.h"

#include "model/physics/relaxation.h"
#include "model/physics/wear.h"
#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

/// Carcass damping fades out by this speed, in m/s; rolling damps the tyre from there on.
constexpr float dampedBelow = 2.0F;

struct Pair {
    Lanes x;
    Lanes y;
};

/// Extra friction from a damper beside the carcass's spring, given how the spring's friction just changed.
Pair dampingNearRest(const StepParameters& p, const State& s, const LoadedTyre<Lanes>& tyre,
                     const Pair& length, const Pair& change, const Lanes& lengthwise) {
    const WheelState& w = s.wheels;
    const Corners& c = p.corners;
    const Lanes fade = max(1.0F - abs(w.groundSpeed) / dampedBelow, Lanes(0.0F));
    const Lanes scale = fade / (allLanes(p.step) * max(w.load, 0.1F * c.designLoad));
    return {lengthwise * scale * change.x * length.x / slipStiffness(p.tyres.x, tyre.x),
            c.sideDamping * scale * change.y * length.y / slipStiffness(p.tyres.y, tyre.y)};
}

Lanes lengthwiseDamping(const Corners& c, const WheelState& w, const Lanes& brake, const Lanes& heldDamping) {
    return select((w.spin == Lanes(0.0F)) & (brake > abs(w.fx) * c.radius), heldDamping, c.freeDamping);
}

/// The two axes lag by different amounts, which can carry their sum a little outside.
Pair insideEllipse(const LoadedTyre<Lanes>& tyre, const Pair& friction) {
    const Lanes reach =
        squared(friction.x * (1.0F / tyre.x.peak)) + squared(friction.y * (1.0F / tyre.y.peak));
    if (!any(reach > Lanes(1.0F))) {
        return friction;
    }
    const Lanes scale = 1.0F / sqrt(max(reach, Lanes(1.0F)));
    return {friction.x * scale, friction.y * scale};
}

/// `lengthwise` gives the damping along the wheel, and is called only near rest.
template <class Lengthwise>
void grip(const StepParameters& p, State& s, const Patches& patches, const Lengthwise& lengthwise) {
    const ForceModel<Lanes>& model = p.tyres;
    const Corners& c = p.corners;
    WheelState& w = s.wheels;
    const auto& [along, across, adhesion] = patches;
    const Lanes treadSpeed = w.spin * w.rollingRadius;
    w.groundSpeed = along;

    const LoadedTyre<Lanes> tyre = underLoad(model, w.load, adhesion);
    const Slip<Lanes> slip =
        normalisedSlip(tyre, treadSpeed - along, slideWithCamber(model, across, w.camber, along), along);
    const Friction<Lanes> steady = steadyFriction(model, tyre, slip);

    const Lanes patch = w.load * s.contact.patchPerLoad;
    const Lanes shortest = max(c.shortestRelaxation * slipStiffness(model.x, tyre.x) * w.load, Lanes(0.01F));
    const Pair length{max(model.x.relaxationPerPatch * patch, shortest),
                      max(model.y.relaxationPerPatch * patch, shortest)};
    const Lanes step = allLanes(p.step);
    const Pair change{
        (steady.x - w.frictionX) * relaxationShare(model.x, slip, steady.shapeX, length.x, step),
        (steady.y - w.frictionY) * relaxationShare(model.y, slip, steady.shapeY, length.y, step)};
    w.frictionX += change.x;
    w.frictionY += change.y;

    Pair friction{w.frictionX, w.frictionY};
    if (any(abs(along) < Lanes(dampedBelow))) {
        const Pair damping = dampingNearRest(p, s, tyre, length, change, lengthwise());
        friction = {friction.x + damping.x, friction.y + damping.y};
    }
    friction = insideEllipse(tyre, friction);
    w.fx = friction.x * w.load;
    w.fy = friction.y * w.load;
    w.mz = aligningTorque(model, w.fy, patch, slip.usage(), along);

    w.slipX = slip.x * slip.perSpeed;
    w.slipY = slip.y * slip.perSpeed;
    w.peakSlipX = tyre.x.peakSlip;
    w.peakSlipY = tyre.y.peakSlip;
    w.peakX = tyre.x.peak;
    w.peakY = tyre.y.peak;
    w.slipPower += w.fx * (treadSpeed - along) - w.fy * across;
    w.rollingPower += w.load * abs(treadSpeed);
    w.abrasion += abrasionRate(model, slip, w.load);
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
        return lengthwiseDamping(c, w, brake, c.heldDamping);
    });
}

[[gnu::flatten]] void applyPatchForces(const StepParameters& p, State& s, const Patches& patches,
                                       const Lanes& brake, const Lanes& heldDamping) {
    grip(p, s, patches, [&] { return lengthwiseDamping(p.corners, s.wheels, brake, heldDamping); });
}

Lanes sideDeflection(const StepParameters& p, const State& s) {
    const WheelState& w = s.wheels;
    return sideShift(p.tyres, underLoad(p.tyres, w.load, s.contact.adhesion), w.frictionY,
                     w.load * s.contact.patchPerLoad);
}

} // namespace pitbench
