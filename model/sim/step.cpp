#include "model/sim/step.h"

#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/driveline.h"
#include "model/sim/car/dynamics.h"
#include "model/sim/car/engine_control.h"
#include "model/sim/car/gearbox.h"
#include "model/sim/car/ground.h"
#include "model/sim/car/pose.h"
#include "model/sim/car/tyre_condition.h"
#include "model/sim/course/lap_keeping.h"
#include "model/sim/course/relief.h"
#include "model/sim/service.h"

namespace pitbench {
namespace {

void tick(const StepParameters& p, State& s) {
    advancePose(s.body);
    followGround(p, s);
    keepLap(p, s);
    burnFuel(p, s);
    pumpFuel(p, s);
    updateLoading(p, s);
    sampleGround(p, s);
    ageTyres(p, s);
    s.steeringTorque = steeringTorque(p, s);
}

void fitStartingTyres(const StepParameters& p, State& s) {
    const Temperature air = p.weather.at(0.0).air;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const FittedTyres& fitment = p.fitted(wheel);
        TyreState& tyre = s.tyres[wheel] = newTyre(air);
        if (p.plan.warmTyres) {
            tyre.temperature.zones.fill(fitment.tyre.temperature.optimum);
            tyre.temperature.carcass = workingCarcass(fitment.tyre, air);
        }
        tyre.tread.fill(fitment.durability);
        tyre.blown = fitment.durability == 0.0;
        tyre.collapse = tyre.blown ? 1.0 : 0.0;
    }
}

GroundPoint groundUnder(const StepParameters& p, Vec3 position, int node) {
    if (p.terrain) {
        return p.terrain(position);
    }
    return p.hasRelief() ? groundAt(*p.course, position.plan(), node) : GroundPoint();
}

/// Stands the body level on the ground at `position`, with its road axes on the ground's tangent plane. The
/// car's place on the course says which stretch that is.
void standAt(const StepParameters& p, State& s, Vec3 position, Vec2 heading, double speed) {
    const GroundPoint ground = groundUnder(p, position, s.lap.place.node);
    BodyState body;
    body.position = position.plan();
    body.elevation = ground.elevation;
    body.road.up = ground.normal;
    body.velocity.x = speed;
    body.odometer = s.body.odometer;
    setAttitude(body, heading, 0.0, 0.0);
    s.body = body;
    s.wheels = {};
    s.untilTick = 0;
    s.driver = {};
    s.driver.lineNode = s.driver.planNode = s.lap.place.node;
    updateLoading(p, s);
    sampleGround(p, s);
    s.ground.bump = s.ground.nextBump;
    sampleGround(p, s);
}

/// An edit may move the road under the car, or take the car to another ground. It is then stood on the new
/// one.
void refitGround(const StepParameters& p, State& s) {
    if (p.terrain || s.untilTick != 0 || sum(s.lap.offTrack) > 0.0) {
        return;
    }
    const BodyState body = s.body;
    const double elevation =
        p.hasRelief() ? roadAt(*p.course, p.course->centre.follow(body.position, s.lap.place.node)).elevation
                      : 0.0;
    if (std::abs(elevation - body.elevation) > 0.25) {
        const DriverState driver = s.driver;
        standAt(p, s, {body.position.x, body.position.y, 0.0}, body.heading, body.velocity.x);
        refreshContact(p, s);
        settleOnSprings(p, s);
        s.driver = driver;
    }
}

} // namespace

State initialState(const StepParameters& p) {
    State s;
    const Course& course = *p.course;
    const Path::Node& start = (p.plan.usesTrack ? course.line : course.centre)[course.start];
    s.lap.place = {course.start, 0.0, p.plan.usesTrack ? course.lineOffset(course.start) : 0.0};
    s.powertrain.fuel = p.plan.fuel;
    s.powertrain.running = s.powertrain.fuel > unit::litre(0);
    s.service.wallet = Money::of(p.plan.wallet);
    standAt(p, s, {start.position.x, start.position.y, 0.0}, start.tangent, p.plan.driver.speed.value());
    fitStartingTyres(p, s);
    adapt(p, s);
    settleOnSprings(p, s);
    refreshContact(p, s);
    engageForSpeed(p, s);
    controlEngine(p, s);
    return s;
}

void place(const StepParameters& p, State& s, Vec2 position, Vec2 heading, double speed,
           std::optional<double> elevation) {
    s.lap.place = nearestPlace(*p.course, position, elevation);
    standAt(p, s, {position.x, position.y, elevation.value_or(s.body.elevation)}, heading, speed);
    settleOnSprings(p, s);
    engageForSpeed(p, s);
}

void putBackOnRoad(const StepParameters& p, State& s) {
    const Course& course = *p.course;
    const Place reached = s.lap.place;
    const DriverState driver = s.driver;
    const Path::Node& node =
        course.line[course.centre.isClosed() ? reached.node
                                             : std::clamp(reached.node, 2, course.centre.size() - 3)];
    const Vec2 at = p.plan.usesTrack ? node.position : s.body.position;
    s.lap.offTrack = Lanes(0.0F);
    s.lap.place = course.centre.follow(at, reached.node); // keeps to this stretch at a crossing
    s.lap.progress +=
        p.plan.usesTrack
            ? std::remainder(course.distanceAt(s.lap.place) - course.distanceAt(reached), course.length())
            : 0.0;
    standAt(p, s, {at.x, at.y, s.body.elevation}, p.plan.usesTrack ? node.tangent : s.body.heading, 0.0);
    settleOnSprings(p, s);
    engageForSpeed(p, s);
    s.lap.furthestAt = s.time;
    s.lap.lapsMissed = 0;
    s.driver.tracePoint = driver.tracePoint;
    s.driver.lastStopAt = driver.lastStopAt;
}

void step(const StepParameters& p, State& s, const Input& input) {
    s.input = input;
    if (s.untilTick == 0) {
        s.untilTick = p.stepsPerTick;
        workGearbox(p, s);
        controlEngine(p, s);
    }
    stepDynamics(p, s);

    ++s.steps;
    s.time += p.step;
    if (--s.untilTick == 0) {
        tick(p, s);
    }
}

void stepTick(const StepParameters& p, State& s, const Input& input) {
    do {
        step(p, s, input);
    } while (s.untilTick != 0);
}

void adapt(const StepParameters& p, State& s) {
    s.powertrain.gear = std::min(s.powertrain.gear, static_cast<int>(p.car.gearbox.gears.size()));
    DriverState& driver = s.driver;
    if (std::max({s.lap.place.node, driver.lineNode, driver.planNode}) >= p.course->centre.size()) {
        s.lap.place = p.course->centre.nearest(s.body.position);
        driver.lineNode = driver.planNode = s.lap.place.node;
        driver.planExpires = 0.0;
    }
    const std::vector<TracePoint>& trace = p.plan.driver.trace;
    if (driver.tracePoint + 1 >= std::ssize(trace) || trace[driver.tracePoint].time.value() > s.time) {
        driver.tracePoint = 0;
    }
    refitGround(p, s);
    s.wheels.steer = WheelState().steer; // so that an edit of the steering acts at once
    updateLoading(p, s);
    sampleGround(p, s);
    refreshContact(p, s);
}

void restoreResults(const StepParameters& p, State& s) {
    resolveOrientation(s.body);
    adapt(p, s);
    State next = s;
    step(p, next, s.input);
    const auto take = [](auto& part, const auto& later, auto... members) {
        ((part.*members = later.*members), ...);
    };
    using W = WheelState;
    take(s.wheels, next.wheels, &W::roadWheelAngle, &W::steerCos, &W::steerSin, &W::fy, &W::mz, &W::travel,
         &W::support, &W::peakY);
    using P = PowertrainState;
    take(s.powertrain, next.powertrain, &P::torque, &P::afr, &P::misfire, &P::knock, &P::manifold,
         &P::fuelFlow, &P::starved, &P::clutchCapacity);
    s.steeringTorque = steeringTorque(p, s);
    s.powertrain.ratio = overallRatio(p.car.gearbox, s.powertrain.gear);
}

} // namespace pitbench
