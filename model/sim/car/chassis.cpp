#include "model/sim/car/chassis.h"

#include "model/physics/aerodynamics.h"
#include "model/physics/pressure.h"
#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

void moveOverGround(const StepParameters& p, const GroundState& ground, BodyState& body) {
    // The road axes turn under the velocity. This is the unit vector of that turn, to second order.
    const double angle = body.yawRate * p.step;
    const Vec2 turn{1.0 - 0.5 * angle * angle, angle};
    body.velocity = unrotated(body.velocity + p.step * (body.acceleration + ground.gravity.plan()), turn);
    body.moved = body.moved + p.step * body.velocity;

    const Vec3 turned = p.step * Vec3{body.rollRate, body.pitchRate, body.yawRate};
    body.turned = body.turned + turned;
    body.heave += p.step * body.heaveRate;
    body.roll += turned.x;
    body.pitch += turned.y;
}

Lanes floorClearance(const StepParameters& p, const State& s) {
    return p.corners.clearance + s.wheels.height - s.wheels.travel - s.ground.height;
}

} // namespace

void updateLoading(const StepParameters& p, State& s) {
    const CarParts& car = p.car;
    const Corners& c = p.corners;
    const double atTank = (s.powertrain.fuel * fuelDensity + p.tankHardware).value();
    Loading& loading = s.loading;
    loading.mass = p.dryMass + atTank;
    loading.sprungMass = loading.mass - p.unsprungMass;
    loading.toFront = (p.dryMoment + atTank * car.tank.behindFrontAxle.value()) / loading.mass;
    loading.toRear = car.body.wheelbase.value() - loading.toFront;
    loading.wheelX = c.x + allLanes(loading.toFront);
    loading.centreHeight = p.centreHeight;
    loading.downforce =
        c.downforce * groundEffect(c.clearance + atCorners(p, s, s.body.heave, 0.0, s.body.pitch),
                                   c.referenceHeight, allLanes(car.floor.groundEffect.value()),
                                   allLanes(car.floor.stallHeight.value()));
}

Lanes restingLoads(const StepParameters& p, const State& s) {
    const double perLength = -0.5 * s.loading.mass * s.ground.gravity.z / p.car.body.wheelbase.value();
    return byAxle(perLength * s.loading.toRear, perLength * s.loading.toFront);
}

void settleOnSprings(const StepParameters& p, State& s) {
    WheelState& w = s.wheels;
    const Lanes load = restingLoads(p, s);
    w.height = s.ground.height - load / s.contact.stiffness - s.contact.sag;
    const Lanes corner = w.height - (load - p.corners.designLoad) / p.corners.spring;
    const double front = 0.5 * (lane(corner, 0) + lane(corner, 1));
    const double pitch = (0.5 * (lane(corner, 2) + lane(corner, 3)) - front) / p.car.body.wheelbase.value();
    s.body.heave = front + pitch * s.loading.toFront;
    setAttitude(s.body, s.body.heading, pitch, sum(corner * p.corners.y) / sum(squared(p.corners.y)));
    updateLoading(p, s);
    poseWheels(p, s);
    applySuspensionForces(p, s);
    w.groundSpeed = allLanes(s.body.velocity.x);
    w.spin = w.groundSpeed / w.rollingRadius;
}

void applySuspensionForces(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    const BodyState& body = s.body;
    WheelState& w = s.wheels;
    const Lanes zero(0.0F);

    const Lanes deflection = max(s.ground.height - s.contact.sag - w.height, zero);
    const Lanes pressing =
        s.contact.stiffness * deflection - c.tyreDamping * (w.heightRate - s.ground.heightRate);
    w.load = select(deflection > zero, max(pressing, zero), zero);
    w.rollingRadius = rollingRadius(c.radius - s.contact.sag, deflection);

    const Lanes rate = w.heightRate - atCorners(p, s, body.heaveRate, body.rollRate, body.pitchRate);
    const Lanes onStops = w.travel - limited(w.travel, -c.droopTravel, c.bumpTravel);
    const Lanes slow = limited(rate, -c.damperKnee, c.damperKnee);
    const Lanes damping = select(rate > zero, c.bump, c.rebound) * slow +
                          select(rate > zero, c.fastBump, c.fastRebound) * (rate - slow);
    w.support = c.designLoad + c.spring * w.travel + c.antiRoll * (w.travel - acrossAxle(w.travel)) +
                c.bumpStop * onStops + damping;
}

void integrateChassis(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    const Vehicle::Body& shell = p.car.body;
    const Loading& loading = s.loading;
    BodyState& body = s.body;
    WheelState& w = s.wheels;

    Lanes forward = w.fx * w.steerCos - w.fy * w.steerSin;
    Lanes left = w.fx * w.steerSin + w.fy * w.steerCos;
    const Lanes jacking =
        c.sideJacking * left + select(forward > Lanes(0.0F), c.driveJacking, c.brakeJacking) * forward;
    Lanes support = w.support + jacking;
    const Lanes step = allLanes(p.step);
    w.heightRate += (w.load - support) * (c.perMass * step);

    // The load acts along the ground's own normal.
    if (p.plan.usesTrack || p.terrain) {
        forward -= w.load * s.ground.slopeX;
        left -= w.load * s.ground.slopeY;
        s.ground.height += s.ground.heightRate * step;
    }

    // A floor that meets the road takes load off the tyres, and drags.
    if (const Lanes clearance = floorClearance(p, s); any(clearance < Lanes(0.0F))) {
        const Vehicle::Floor& floor = p.car.floor;
        const Lanes scraping = allLanes(floor.stiffness.value()) * max(-clearance, Lanes(0.0F));
        support += scraping;
        forward -= scraping * allLanes(floor.friction * std::clamp(body.velocity.x, -1.0, 1.0));
    }
    support -= loading.downforce * allLanes(squared(body.velocity.x));
    w.height += w.heightRate * step;

    const Vec2 traction{sum(forward), sum(left)};
    const double speed = s.speed();
    const double lift = sum(support) + loading.mass * s.ground.gravity.z;
    const double rollMoment = sum(support * c.y) + p.centreHeight * traction.y;
    const double pitchMoment = -sum(support * loading.wheelX) - p.centreHeight * traction.x;
    const double yawMoment = sum(left * loading.wheelX - forward * c.y + w.mz);

    body.heaveRate += lift * (p.step / loading.sprungMass);
    body.rollRate += rollMoment * (p.step / shell.rollInertia.value());
    body.pitchRate += pitchMoment * (p.step / shell.pitchInertia.value());
    body.yawRate += yawMoment * (p.step / shell.yawInertia.value());
    body.acceleration = (1.0 / loading.mass) * (traction - p.drag * speed * body.velocity);
    body.odometer += p.step * speed;
    moveOverGround(p, s.ground, body);
}

double steeringTorque(const StepParameters& p, const State& s) {
    const WheelState& w = s.wheels;
    const Lanes aboutAxis = w.mz - w.fy * p.corners.casterTrail - w.fx * p.corners.scrub;
    return -(lane(aboutAxis, 0) + lane(aboutAxis, 1)) / p.car.steering.ratio;
}

} // namespace pitbench
