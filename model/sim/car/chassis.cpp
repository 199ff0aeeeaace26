#include "model/sim/car/chassis.h"

#include "model/physics/aerodynamics.h"
#include "model/physics/pressure.h"

namespace pitbench {
namespace {

Lanes atCorners(const StepParameters& p, const State& s, double heave, double roll, double pitch) {
    return allLanes(heave) + allLanes(roll) * p.corners.y - allLanes(pitch) * s.loading.wheelX;
}

void moveOverGround(const StepParameters& p, BodyState& body) {
    // The unit vector of this step's turn, to second order. Turning the velocity back by it keeps speed.
    const double angle = body.yawRate * p.step;
    const Vec2 turn{1.0 - 0.5 * angle * angle, angle};
    body.velocity =
        unrotated(body.velocity + p.step * (body.acceleration + unrotated(p.downhill, body.heading)), turn);
    body.heading = rotated(body.heading, turn);
    body.heading = (1.5 - 0.5 * dot(body.heading, body.heading)) * body.heading;
    body.position = body.position + p.step * rotated(body.velocity, body.heading);
}

/// Ackermann geometry points each front wheel at right angles to the line from it to the centre of the turn.
void turnRack(const StepParameters& p, State& s) {
    const CarParts& car = p.car;
    const Corners& c = p.corners;
    WheelState& w = s.wheels;
    w.steer = s.input.steer;
    w.roadWheelAngle = std::clamp(w.steer, -1.0, 1.0) * car.steering.lock.value();
    const Lanes tangent = byAxle(std::tan(w.roadWheelAngle), 0.0);
    const Lanes forward =
        1.0F - allLanes(car.steering.ackermann / car.body.wheelbase.value()) * c.y * tangent;
    const Lanes perLength = 1.0F / sqrt(forward * forward + tangent * tangent);
    w.rackCos = (forward * c.toeCos - tangent * c.toeSin) * perLength;
    w.rackSin = (tangent * c.toeCos + forward * c.toeSin) * perLength;
}

Lanes floorClearance(const StepParameters& p, const State& s) {
    return p.corners.clearance + s.wheels.height - s.wheels.travel;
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
    const double perLength = 0.5 * s.loading.mass * p.gravityDown / p.car.body.wheelbase.value();
    return byAxle(perLength * s.loading.toRear, perLength * s.loading.toFront);
}

void settleOnSprings(const StepParameters& p, State& s) {
    WheelState& w = s.wheels;
    const Lanes load = restingLoads(p, s);
    w.height = -load / s.contact.stiffness - s.contact.sag;
    const Lanes corner = w.height - (load - p.corners.designLoad) / p.corners.spring;
    s.body.pitch = (lane(corner, 2) - lane(corner, 0)) / p.car.body.wheelbase.value();
    s.body.heave = lane(corner, 0) + s.body.pitch * s.loading.toFront;
    updateLoading(p, s);
    poseWheels(p, s);
    applySuspensionForces(p, s);
    w.groundSpeed = allLanes(s.body.velocity.x);
    w.spin = w.groundSpeed / w.rollingRadius;
}

void poseWheels(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    const BodyState& body = s.body;
    WheelState& w = s.wheels;
    if (s.input.steer != w.steer) {
        turnRack(p, s);
    }
    w.travel = w.height - atCorners(p, s, body.heave, body.roll, body.pitch);
    const Lanes bumpSteer = c.bumpSteer * w.travel; // a small angle
    w.steerCos = w.rackCos - bumpSteer * w.rackSin;
    w.steerSin = w.rackSin + bumpSteer * w.rackCos;
    w.camber =
        c.camber + c.rollCamber * allLanes(body.roll) + c.camberGain * w.travel + c.steerCamber * w.rackSin;
}

void applySuspensionForces(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    const BodyState& body = s.body;
    WheelState& w = s.wheels;
    const Lanes zero(0.0F);

    const Lanes deflection = max(-w.height - s.contact.sag, zero);
    const Lanes pressing = s.contact.stiffness * deflection - c.tyreDamping * w.heightRate;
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
    const Lanes left = w.fx * w.steerSin + w.fy * w.steerCos;
    const Lanes jacking =
        c.sideJacking * left + select(forward > Lanes(0.0F), c.driveJacking, c.brakeJacking) * forward;
    Lanes support = w.support + jacking;
    const Lanes step = allLanes(p.step);
    w.heightRate += (w.load - support) * (c.perMass * step);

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
    const double lift = sum(support) - loading.mass * p.gravityDown;
    const double rollMoment = sum(support * c.y) + p.centreHeight * traction.y;
    const double pitchMoment = -sum(support * loading.wheelX) - p.centreHeight * traction.x;
    const double yawMoment = sum(left * loading.wheelX - forward * c.y + w.mz);

    body.heaveRate += lift * (p.step / loading.sprungMass);
    body.rollRate += rollMoment * (p.step / shell.rollInertia.value());
    body.pitchRate += pitchMoment * (p.step / shell.pitchInertia.value());
    body.yawRate += yawMoment * (p.step / shell.yawInertia.value());
    body.heave += p.step * body.heaveRate;
    body.roll += p.step * body.rollRate;
    body.pitch += p.step * body.pitchRate;
    body.acceleration = (1.0 / loading.mass) * (traction - p.drag * speed * body.velocity);
    body.odometer += p.step * speed;
    moveOverGround(p, body);
}

double steeringTorque(const StepParameters& p, const State& s) {
    const WheelState& w = s.wheels;
    const Lanes aboutAxis = w.mz - w.fy * p.corners.casterTrail - w.fx * p.corners.scrub;
    return -(lane(aboutAxis, 0) + lane(aboutAxis, 1)) / p.car.steering.ratio;
}

} // namespace pitbench
