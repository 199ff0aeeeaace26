#include "model/sim/step.h"

#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/driveline.h"
#include "model/sim/car/dynamics.h"
#include "model/sim/car/engine_control.h"
#include "model/sim/car/gearbox.h"
#include "model/sim/car/ground.h"
#include "model/sim/car/tyre_condition.h"
#include "model/sim/course/lap_keeping.h"
#include "model/sim/service.h"

namespace pitbench {
namespace {

void tick(const StepParameters& p, State& s) {
    keepLap(p, s);
    sampleGround(p, s);
    ageTyres(p, s);
    burnFuel(p, s);
    pumpFuel(p, s);
    updateLoading(p, s);
    s.steeringTorque = steeringTorque(p, s);
}

void fitStartingTyres(const StepParameters& p, State& s) {
    const Temperature air = p.weather.air;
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

} // namespace

State initialState(const StepParameters& p) {
    State s;
    if (p.plan.usesTrack) {
        s.body.position = p.course->line[0].position;
        s.body.heading = p.course->line[0].tangent;
    } else {
        s.body.position = p.course->centre[0].position;
        s.body.heading = p.course->centre[0].tangent;
    }
    s.body.velocity.x = p.plan.driver.speed.value();
    s.powertrain.fuel = p.plan.fuel;
    s.powertrain.running = s.powertrain.fuel > unit::litre(0);
    s.service.wallet = Money::of(p.plan.wallet);
    fitStartingTyres(p, s);
    adapt(p, s);
    settleOnSprings(p, s);
    refreshContact(p, s);
    engageForSpeed(p, s);
    controlEngine(p, s);
    return s;
}

void place(const StepParameters& p, State& s, Vec2 position, Vec2 heading, double speed) {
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
    s.wheels.steer = WheelState().steer; // so that an edit of the steering acts at once
    updateLoading(p, s);
    sampleGround(p, s);
    refreshContact(p, s);
}

void restoreResults(const StepParameters& p, State& s) {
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
    s.powertrain.ratio = overallRatio(p.car.gearbox, s.powertrain.gear);
}

} // namespace pitbench
