#include "model/sim/guest_chassis.h"

#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/contact.h"
#include "model/sim/car/driveline.h"
#include "model/sim/car/engine_control.h"
#include "model/sim/car/ground.h"
#include "model/sim/car/tyre_condition.h"

namespace pitbench {
namespace {

/// One over a mass that is less than the body has at a hub, however it is pushed: the mobilities of sliding,
/// yawing and rolling, added up.
double hubMobility(const StepParameters& p, const State& s) {
    const Vehicle::Body& body = p.car.body;
    return wheelCount / s.loading.mass +
           sum(squared(s.loading.wheelX) + squared(p.corners.y)) / body.yawInertia.value() +
           wheelCount * squared(p.centreHeight) / body.rollInertia.value();
}

void stepTyres(const StepParameters& p, State& s, const GuestChassis& chassis) {
    const Corners& c = p.corners;
    WheelState& w = s.wheels;
    s.input = {.throttle = chassis.throttle,
               .ignition = chassis.engineSpeed.value() > 0.0,
               .tractionControl = false};
    s.powertrain.engineSpeed = chassis.engineSpeed;
    s.body.velocity = {0.25 * sum(chassis.along), 0.25 * sum(chassis.across)}; // the airflow that cools
    s.lap.offTrack = Lanes(0.0F);
    if (s.untilTick == 0) {
        s.untilTick = p.stepsPerTick;
        controlEngine(p, s);
    }
    s.powertrain.torque = engineTorque(p, s);

    w.load = chassis.load;
    const Lanes radius = c.radius - s.contact.sag;
    w.rollingRadius = rollingRadius(radius, min(w.load / s.contact.stiffness, radius));
    if (s.steps == 0) {
        w.spin = chassis.along / w.rollingRadius;
    }
    w.camber = chassis.camber;
    Patches patches{chassis.along, chassis.across, s.contact.adhesion};
    patches.adhesion.x *= chassis.grip;
    patches.adhesion.y *= chassis.grip;
    applyPatchForces(p, s, patches, chassis.brake);
    spinFreeWheels(p, s, chassis.drive, chassis.brake);

    ++s.steps;
    s.time += p.step;
    if (--s.untilTick == 0) {
        // Ground that grips less takes less rubber for the same sliding.
        w.abrasion *= min(chassis.grip, Lanes(1.0F));
        static_cast<SurfaceEffect&>(s.ground) = {}; // the game says what each wheel is on
        ageTyres(p, s);
        burnFuel(p, s);
        updateLoading(p, s);
    }
}

} // namespace

GuestFrame stepOnGuest(const StepParameters& p, State& s, GuestChassis chassis, const GuestFrame& last,
                       int steps) {
    const WheelState& w = s.wheels;
    const auto changePerStep = [&](const Lanes& now, const Lanes& before) {
        const Lanes most =
            allLanes(5.0 * gravity.value() * p.step); // more is a crash or a respawn, and soon over
        const Lanes change = (now - before) * allLanes(last.seconds > 0.0 ? p.step / last.seconds : 0.0);
        return select(abs(change) < most, change, Lanes(0.0F));
    };
    const Lanes alongChange = changePerStep(chassis.along, last.along);
    const Lanes acrossChange = changePerStep(chassis.across, last.across);
    const Lanes perForce = allLanes(p.step * hubMobility(p, s));
    const Lanes share = allLanes(1.0 / steps);

    GuestFrame frame{.along = chassis.along, .across = chassis.across, .seconds = steps * p.step};
    for (int i = 0; i < steps; ++i) {
        stepTyres(p, s, chassis);
        chassis.along += alongChange + perForce * (w.fx - last.fx);
        chassis.across += acrossChange + perForce * (w.fy - last.fy);
        frame.fx += share * w.fx;
        frame.fy += share * w.fy;
        frame.mz += share * w.mz;
    }
    return frame;
}

} // namespace pitbench
