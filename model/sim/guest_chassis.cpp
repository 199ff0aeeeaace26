#include "model/sim/guest_chassis.h"

#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/contact.h"
#include "model/sim/car/driveline.h"
#include "model/sim/car/engine_control.h"
#include "model/sim/car/ground.h"
#include "model/sim/car/tyre_condition.h"

namespace pitbench {

void stepOnGuest(const StepParameters& p, State& s, const GuestChassis& chassis) {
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
    // The guest moves only once a frame, so a braked wheel bears no more damping along than across.
    applyPatchForces(p, s, patches, chassis.brake, c.sideDamping);
    spinFreeWheels(p, s, chassis.drive, chassis.brake);

    ++s.steps;
    s.time += p.step;
    if (--s.untilTick == 0) {
        // Ground that grips less takes less rubber for the same sliding.
        w.abrasion *= min(chassis.grip, Lanes(1.0F));
        sampleGround(p, s);
        ageTyres(p, s);
        burnFuel(p, s);
        updateLoading(p, s);
    }
}

} // namespace pitbench
