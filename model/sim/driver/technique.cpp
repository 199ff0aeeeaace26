#include "model/sim/driver/technique.h"

#include "model/sim/car/driveline.h"

namespace pitbench {
namespace {

/// The slip angle that gives a share of the front tyres' peak force: a cheap inverse of their curve.
double slipAngleFor(const StepParameters& p, const State& s, double share) {
    const double peak = std::min(0.5 * (lane(s.wheels.peakSlipY, 0) + lane(s.wheels.peakSlipY, 1)), 0.3);
    const double linear = std::min(lane(linearSlipAngle(p.tyres, s.contact.adhesion), 0), peak);
    share = std::clamp(share, -1.0, 1.0);
    const double square = share * share;
    return share * (linear + (peak - linear) * square * (0.25 + 0.75 * square * square));
}

} // namespace

double steerFor(const StepParameters& p, const State& s, double lateral, double yawRate) {
    const CarParts& car = p.car;
    const BodyState& body = s.body;
    const double frontMass = s.loading.mass * s.loading.toRear / car.body.wheelbase.value();
    constexpr double yawResponse = 9.0; // per second
    const double correction = yawResponse * car.body.yawInertia.value() / (s.loading.toFront * frontMass) *
                              (yawRate - body.yawRate);
    // A tight differential, or a dragging wheel, turns the car too. The front tyres must make up for it.
    const double fromWheels = sum(s.wheels.fx * p.corners.y) / (car.body.wheelbase.value() * frontMass);
    const double reach =
        std::max(s.driver.frontGrip * s.driver.loadShare + s.driver.aeroGrip * squared(body.velocity.x), 0.1);
    const double travel =
        std::atan((body.velocity.y + s.loading.toFront * yawRate) / std::max(body.velocity.x, 1.0));
    const double angle = travel + slipAngleFor(p, s, (lateral + correction + fromWheels) / reach);
    return std::clamp(angle / car.steering.lock.value(), -1.0, 1.0);
}

double steerAlong(const StepParameters& p, const State& s, Vec2 tangent, double offset, double curvature) {
    const double speed = std::max(s.speed(), 1.0);
    const Vec2 moving =
        s.speed() > 1.0 ? rotated((1.0 / speed) * s.body.velocity, s.body.heading) : s.body.heading;
    const Vec2 relative = unrotated(moving, tangent);
    const double courseError = relative.x > 0.0 ? relative.y : std::copysign(1.0, relative.y);

    // A critically damped return to the line over about this distance.
    const double distance = 2.5 + 0.45 * speed;
    const double approach = std::clamp(-0.5 * offset / distance, -0.7, 0.7);
    const double reach = 1.05 * (s.driver.lateralGrip * s.driver.loadShare + norm(s.ground.gravity.plan()) +
                                 s.driver.aeroGrip * speed * speed);
    double lateral = speed * speed * (curvature + 2.0 * (approach - courseError) / distance);
    lateral = std::clamp(lateral, -std::abs(reach), std::abs(reach));

    // Past their peak the rear tyres cannot hold more turn, so give some back.
    const double rearSlip = 0.5 * (lane(s.wheels.slipY, 2) + lane(s.wheels.slipY, 3));
    const double sliding = std::clamp(rearSlip - std::clamp(rearSlip, -0.75, 0.75), -1.5, 1.5);
    lateral += 0.6 * reach * sliding * std::min(speed / 8.0, 1.0);
    return steerFor(p, s, lateral - s.ground.gravity.y, lateral / speed);
}

double steerStraight(const StepParameters& p, const State& s) {
    const Path::Node& start = p.course->centre[p.course->start];
    return steerAlong(p, s, start.tangent, cross(start.tangent, s.body.position - start.position), 0.0);
}

void pressPedals(const StepParameters& p, State& s, double acceleration, Input& input) {
    const WheelState& w = s.wheels;
    const PowertrainState& power = s.powertrain;
    const double resistance = p.drag * squared(s.body.velocity.x) + sum(w.load * s.contact.rollingResistance);
    const double force = s.loading.mass * (acceleration - s.ground.gravity.x) + resistance;
    const double forcePerTorque =
        std::max(power.ratio, 1.0) * p.car.gearbox.efficiency / sum(p.corners.driveShare * w.rollingRadius);

    const double worst =
        largest(select(w.load > Lanes(100.0F), abs(w.slipX) / slipLeftAfterCornering(w), Lanes(0.0F)));
    const double excess = std::min(worst - 1.1, 2.0);
    s.driver.restraint =
        std::clamp(s.driver.restraint + (excess > 0.0 ? 5.0 : 3.0) * excess * p.tick, 0.0, 0.9);
    const double eased = force * (1.0 - s.driver.restraint);

    // The engine brakes the driven wheels alone, so in hard braking the throttle keeps it to a small share.
    const bool engaged = power.clutchStuck && power.running;
    const double overrun = engaged ? forcePerTorque * power.range.at(power.idleLoad).value() : 0.0;
    const double mostOverrun = -0.2 * s.loading.mass * s.driver.brakeGrip;
    const double fromEngine = std::max({eased, overrun, mostOverrun});
    const double load =
        engaged || eased > 0.0 ? power.range.loadFor(unit::newtonMetre(fromEngine / forcePerTorque)) : 0.0;
    input.throttle = PedalMap(p.car.engine, power.range, power.engineSpeed, power.idleLoad).pedalFor(load);
    input.brake = std::clamp((fromEngine - eased) / sum(p.corners.brakeTorque / w.rollingRadius), 0.0, 1.0);
}

} // namespace pitbench
