#include "model/sim/car/chassis.h"

#include "model/physics/pressure.h"

namespace pitbench {
namespace {

Lanes atCorners(const Parameters& p, const State& s, double heave, double roll, double pitch) {
    return allLanes(heave) + allLanes(roll) * p.corners.y - allLanes(pitch) * s.loading.wheelX;
}

void moveOverGround(const Parameters& p, BodyState& body) {
    // The unit vector of this step's turn, to second order. Turning the velocity back by it keeps speed.
    const double angle = body.yawRate * p.step;
    const Vec2 turn{1.0 - 0.5 * angle * angle, angle};
    body.velocity =
        unrotated(body.velocity + p.step * (body.acceleration + unrotated(p.downhill, body.heading)), turn);
    body.heading = rotated(body.heading, turn);
    body.heading = (1.5 - 0.5 * dot(body.heading, body.heading)) * body.heading;
    body.position = body.position + p.step * rotated(body.velocity, body.heading);
}

} // namespace

void weigh(const Parameters& p, State& s) {
    const Vehicle& car = p.vehicle();
    const Mass atTank = s.powertrain.fuel * fuelDensity + p.tankHardware;
    const Mass mass = car.body.mass + atTank;
    const Length toFront = (car.body.mass * car.body.wheelbase * (1.0 - car.body.frontWeight) +
                            atTank * car.tank.behindFrontAxle) /
                           mass;
    s.loading = {.wheelX = p.corners.x + allLanes(toFront.value()),
                 .mass = mass.value(),
                 .sprungMass = (mass - 2.0 * (car.front.unsprungMass + car.rear.unsprungMass)).value(),
                 .toFront = toFront.value(),
                 .toRear = (car.body.wheelbase - toFront).value()};
}

Lanes restingLoads(const Parameters& p, const State& s) {
    const double perLength = 0.5 * s.loading.mass * p.gravityDown / p.vehicle().body.wheelbase.value();
    return byAxle(perLength * s.loading.toRear, perLength * s.loading.toFront);
}

void settleOnSprings(const Parameters& p, State& s) {
    WheelState& w = s.wheels;
    const Lanes load = restingLoads(p, s);
    w.height = -load / s.contact.stiffness - s.contact.sag;
    const Lanes corner = w.height - (load - p.corners.designLoad) / p.corners.spring;
    s.body.pitch = (lane(corner, 2) - lane(corner, 0)) / p.vehicle().body.wheelbase.value();
    s.body.heave = lane(corner, 0) + s.body.pitch * s.loading.toFront;
    pressOnRoad(p, s);
    w.groundSpeed = allLanes(s.body.velocity.x);
    w.spin = w.groundSpeed / w.rollingRadius;
}

void steerWheels(const Parameters& p, State& s) {
    WheelState& w = s.wheels;
    if (s.input.steer == w.steer) {
        return;
    }
    w.steer = s.input.steer;
    const Vehicle& car = p.vehicle();
    const Lanes tangent = byAxle(std::tan(std::clamp(w.steer, -1.0, 1.0) * car.steering.lock.value()), 0.0);
    const Lanes forward =
        1.0F - allLanes(car.steering.ackermann / car.body.wheelbase.value()) * p.corners.y * tangent;
    const Lanes perLength = 1.0F / sqrt(forward * forward + tangent * tangent);
    w.steerCos = forward * perLength;
    w.steerSin = tangent * perLength;
}

void pressOnRoad(const Parameters& p, State& s) {
    const Corners& c = p.corners;
    const BodyState& body = s.body;
    WheelState& w = s.wheels;
    const Lanes zero(0.0F);

    const Lanes deflection = max(-w.height - s.contact.sag, zero);
    const Lanes pressing = s.contact.stiffness * deflection - c.tyreDamping * w.heightRate;
    w.load = select(deflection > zero, max(pressing, zero), zero);
    w.rollingRadius = rollingRadius(c.radius - s.contact.sag, deflection);

    w.travel = w.height - atCorners(p, s, body.heave, body.roll, body.pitch);
    const Lanes rate = w.heightRate - atCorners(p, s, body.heaveRate, body.rollRate, body.pitchRate);
    const Lanes onStops = w.travel - limited(w.travel, -c.droopTravel, c.bumpTravel);
    w.support = c.designLoad + c.spring * w.travel + c.antiRoll * (w.travel - acrossAxle(w.travel)) +
                c.bumpStop * onStops + select(rate > zero, c.bump, c.rebound) * rate;
}

void moveChassis(const Parameters& p, State& s) {
    const Corners& c = p.corners;
    const Vehicle::Body& shell = p.vehicle().body;
    const Loading& loading = s.loading;
    BodyState& body = s.body;
    WheelState& w = s.wheels;

    const Lanes forward = w.fx * w.steerCos - w.fy * w.steerSin;
    const Lanes left = w.fx * w.steerSin + w.fy * w.steerCos;
    const Lanes support = w.support + c.linkLift * left;
    const Lanes step = allLanes(p.step);
    w.heightRate += (w.load - support) * (c.perMass * step);
    w.height += w.heightRate * step;

    const Vec2 traction{sum(forward), sum(left)};
    const double speed = s.speed();
    const double frontDown = p.frontDownforce * squared(body.velocity.x);
    const double rearDown = p.rearDownforce * squared(body.velocity.x);
    const double height = shell.centreHeight.value();
    const double lift = sum(support) - loading.mass * p.gravityDown - frontDown - rearDown;
    const double rollMoment = sum(support * c.y) + height * traction.y;
    const double pitchMoment = frontDown * loading.toFront - rearDown * loading.toRear -
                               sum(support * loading.wheelX) - height * traction.x;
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

} // namespace pitbench
