#include "model/sim/step.h"

#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/driveline.h"
#include "model/sim/car/dynamics.h"
#include "model/sim/car/engine_control.h"
#include "model/sim/car/gearbox.h"
#include "model/sim/car/tyre_condition.h"
#include "model/sim/course/lap_keeping.h"
#include "model/sim/service.h"

namespace pitbench {
namespace {

void tick(const Parameters& p, State& s) {
    keepLap(p, s);
    ageTyres(p, s);
    burnFuel(p, s);
    pumpFuel(p, s);
    updateLoading(p, s);
    s.steeringTorque = steeringTorque(p, s);
}

void fitStartingTyres(const Parameters& p, State& s) {
    const Temperature air = p.scenario.weather.air;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Fitment& fitment = p.fitment(wheel);
        TyreState& tyre = s.tyres[wheel] = newTyre(air);
        if (p.scenario.warmTyres) {
            tyre.temperature.zones.fill(fitment.tyre.temperature.optimum);
            tyre.temperature.carcass = workingCarcass(fitment.tyre, air);
        }
        tyre.tread.fill(fitment.durability);
        tyre.blown = fitment.durability == 0.0;
        tyre.collapse = tyre.blown ? 1.0 : 0.0;
    }
}

} // namespace

State initialState(const Parameters& p) {
    State s;
    if (p.scenario.usesTrack()) {
        s.body.position = p.course->line[0].position;
        s.body.heading = p.course->line[0].tangent;
    } else {
        s.body.position = p.course->centre[0].position;
        s.body.heading = p.course->centre[0].tangent;
    }
    s.body.velocity.x = p.scenario.driver.speed.value();
    s.powertrain.fuel = p.scenario.setup.fuel;
    s.powertrain.running = s.powertrain.fuel > unit::litre(0);
    s.service.wallet = Money::of(p.scenario.wallet);
    fitStartingTyres(p, s);
    adapt(p, s);
    settleOnSprings(p, s);
    refreshContact(p, s);
    engageForSpeed(p, s);
    controlEngine(p, s);
    return s;
}

void place(const Parameters& p, State& s, Vec2 position, Vec2 heading, double speed) {
    s.body = {.position = position,
              .heading = heading,
              .velocity = {speed, 0.0},
              .acceleration = {},
              .odometer = s.body.odometer};
    s.wheels = {};
    s.lap.place = p.course->centre.nearest(position);
    s.driver = {};
    s.driver.lineNode = s.driver.planNode = s.lap.place.node;
    settleOnSprings(p, s);
    engageForSpeed(p, s);
}

void step(const Parameters& p, State& s, const Input& input) {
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

void stepTick(const Parameters& p, State& s, const Input& input) {
    do {
        step(p, s, input);
    } while (s.untilTick != 0);
}

void adapt(const Parameters& p, State& s) {
    s.powertrain.gear = std::min(s.powertrain.gear, static_cast<int>(p.vehicle().gearbox.gears.size()));
    DriverState& driver = s.driver;
    if (std::max({s.lap.place.node, driver.lineNode, driver.planNode}) >= p.course->centre.size()) {
        s.lap.place = p.course->centre.nearest(s.body.position);
        driver.lineNode = driver.planNode = s.lap.place.node;
        driver.planExpires = 0.0;
    }
    const std::vector<TracePoint>& trace = p.scenario.driver.trace;
    if (driver.tracePoint + 1 >= std::ssize(trace) || trace[driver.tracePoint].time.value() > s.time) {
        driver.tracePoint = 0;
    }
    s.wheels.steer = WheelState().steer; // so that an edit of the steering acts at once
    updateLoading(p, s);
    refreshContact(p, s);
}

void restoreResults(const Parameters& p, State& s) {
    adapt(p, s);
    State next = s;
    step(p, next, s.input);
    const auto take = [](auto& part, const auto& later, auto... members) {
        ((part.*members = later.*members), ...);
    };
    using W = WheelState;
    take(s.wheels, next.wheels, &W::roadWheelAngle, &W::steerCos, &W::steerSin, &W::fy, &W::mz, &W::travel,
         &W::support, &W::groundSpeed, &W::peakX, &W::peakY);
    using P = PowertrainState;
    take(s.powertrain, next.powertrain, &P::torque, &P::afr, &P::misfire, &P::knock, &P::manifold,
         &P::fuelFlow, &P::starved, &P::clutchCapacity);
    s.steeringTorque = steeringTorque(p, s);
    s.powertrain.ratio = overallRatio(p.vehicle().gearbox, s.powertrain.gear);
}

} // namespace pitbench
