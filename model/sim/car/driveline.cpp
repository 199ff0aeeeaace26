#include "model/sim/car/driveline.h"

#include "model/sim/car/engine_control.h"

namespace pitbench {
namespace {

/// ABS lets the wheels lock below this speed, in m/s.
constexpr float absCutOut = 1.0F;

/// Returns the impulse that reaches the wheels.
///
/// An impulse j slows the engine by j/Ie and speeds the gearbox's input by j·ratio·gain·mobility, where gain
/// is the ratio less its losses. The clutch passes the j that makes the two speeds equal, or all that it can.
double passThroughClutch(const StepParameters& p, PowertrainState& power, Lanes& spin) {
    double perInertia = 1.0 / p.car.engine.inertia.value();
    const double efficiency = p.car.gearbox.efficiency;
    const double gain = power.ratio * (power.clutchTorque.value() >= 0.0 ? efficiency : 1.0 / efficiency);
    double capacity = power.clutchCapacity.value() * p.step;

    const double gearboxSpeed = power.ratio * sum(p.corners.driveShare * spin);
    const double mobility = power.ratio * gain * p.driveMobility;
    // A stopped engine stands as if fixed, until the wheels turn it over. Backwards it only drags.
    if (power.engineSpeed == AngularSpeed{} && power.torque <= Torque{}) {
        if (const double holding = holdingTorque(p.car.engine).value() * p.step;
            gearboxSpeed < holding * mobility) {
            perInertia = 0.0;
            capacity = std::min(capacity, holding);
        }
    }
    const double engineSpeed = power.engineSpeed.value() + power.torque.value() * p.step * perInertia;
    const double wanted = (engineSpeed - gearboxSpeed) * (1.0 / (perInertia + mobility));
    const double impulse = std::clamp(wanted, -capacity, capacity);
    power.clutchStuck = std::abs(wanted) < capacity;
    power.clutchTorque = unit::newtonMetre(impulse / p.step);
    power.engineSpeed = AngularSpeed::from_value(std::max(engineSpeed - impulse * perInertia, 0.0));
    spin += allLanes(impulse * gain) * (p.corners.driveShare * p.corners.perInertia);
    return impulse * gain;
}

void lockCentre(const StepParameters& p, double driveImpulse, Lanes& spin) {
    const Differential& centre = p.car.driveline.centre;
    if (p.car.driveline.drive != Vehicle::Drive::All || centre.type == Differential::Type::Open) {
        return;
    }
    const Lanes lever = byAxle(0.5, -0.5);
    double impulse = sum(lever * spin) / sum(lever * lever * p.corners.perInertia);
    if (centre.type == Differential::Type::LimitedSlip) {
        const double capacity =
            0.5 * (centre.preload.value() * p.step + centre.locking * std::abs(driveImpulse));
        impulse = std::clamp(impulse, -capacity, capacity);
    }
    spin -= allLanes(impulse) * lever * p.corners.perInertia;
}

void lockAxles(const StepParameters& p, double driveImpulse, Lanes& spin) {
    const Corners& c = p.corners;
    const Lanes capacity =
        (c.lockingPreload * allLanes(p.step) + c.locking * allLanes(std::abs(driveImpulse))) * c.perInertia;
    spin -= limited(0.5F * (spin - acrossAxle(spin)), -capacity, capacity);
}

/// The spin that the pedal may take off each wheel in this step.
Lanes serviceBraking(const StepParameters& p, const State& s, const Lanes& spin, const Lanes& spinPerTorque) {
    const WheelState& w = s.wheels;
    const Lanes pedal = byAxle(s.input.brake, s.input.lineLock ? 0.0 : s.input.brake);
    const Lanes asked = pedal * p.corners.brakeTorque * spinPerTorque;
    if (s.input.brake == 0.0 || !p.car.aids.abs) {
        return asked;
    }
    const Lanes slip =
        min(allLanes(p.car.aids.absSlip) * slipLeftAfterCornering(w) * w.peakSlipX, Lanes(1.0F));
    const Lanes slowest = abs(w.groundSpeed) * (1.0F - slip) / w.rollingRadius;
    return select(abs(w.groundSpeed) > Lanes(absCutOut), limited(abs(spin) - slowest, Lanes(0.0F), asked),
                  asked);
}

/// Slows the wheels from `spin` by rolling resistance, a `brake` torque and `pedal` of spin, never past rest.
[[gnu::always_inline]] inline void turnWheels(const StepParameters& p, State& s, const Lanes& spin,
                                              const Lanes& brake, const Lanes& pedal) {
    WheelState& w = s.wheels;
    const Lanes steadyTorque = brake + w.load * s.contact.rollingResistance * w.rollingRadius;
    const Lanes capacity = steadyTorque * (p.corners.perInertia * allLanes(p.step)) + pedal;
    w.braking = limited(spin, -capacity, capacity);
    w.spin = spin - w.braking;

    const Lanes turn = allLanes(2.0 * std::numbers::pi);
    w.angle += w.spin * allLanes(p.step);
    w.angle -= select(abs(w.angle) > turn, copysign(turn, w.angle), Lanes(0.0F));
}

} // namespace

Lanes slipLeftAfterCornering(const WheelState& wheels) {
    return sqrt(max(1.0F - squared(wheels.slipY), Lanes(0.1F)));
}

void spinWheels(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    WheelState& w = s.wheels;
    const Lanes spinPerTorque = c.perInertia * allLanes(p.step);

    s.powertrain.torque = engineTorque(p, s);
    // Clutch and differentials see the wheels braked as in the last step, or a held wheel would seem free.
    Lanes spin = w.spin - w.braking - w.fx * (w.rollingRadius * spinPerTorque);
    const double driveImpulse = passThroughClutch(p, s.powertrain, spin);
    lockCentre(p, driveImpulse, spin);
    lockAxles(p, driveImpulse, spin);
    if (s.powertrain.engineSpeed == AngularSpeed{} && s.powertrain.clutchStuck) {
        // The centre differential must not turn the shaft that a stopped engine holds.
        spin -= select(c.driveShare > Lanes(0.0F), allLanes(sum(c.driveShare * spin)), Lanes(0.0F));
    }
    spin += w.braking;

    turnWheels(p, s, spin, allLanes(s.input.handbrake) * c.handbrakeTorque,
               serviceBraking(p, s, spin, spinPerTorque));
}

void spinFreeWheels(const StepParameters& p, State& s, const Lanes& drive, const Lanes& brake) {
    const WheelState& w = s.wheels;
    const Lanes spinPerTorque = p.corners.perInertia * allLanes(p.step);
    turnWheels(p, s, w.spin + (drive - w.fx * w.rollingRadius) * spinPerTorque, brake, Lanes(0.0F));
}

} // namespace pitbench
