#include "model/analysis/run.h"

#include "model/analysis/ending.h"
#include "model/schema/diff.h"
#include "model/sim/divergence.h"
#include "model/sim/driver/autopilot.h"
#include "model/sim/driver/pit_stop.h"
#include "model/sim/driver/trace_following.h"
#include "model/sim/step.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

/// A three-way merge: what the edit changed wins, and the rest stays as fitted. The station's tyres stay on
/// until another preset is chosen for the axle.
void mergeEdit(const Fitment& before, const Fitment& after, Fitment& fitted, Supplier& supplier) {
    supplier = before.tyre.identity == after.tyre.identity ? supplier : Supplier::Scenario;
    if (supplier == Supplier::Scenario) {
        fitted.tyre = after.tyre;
    }
    if (before.size != after.size) {
        fitted.size = after.size;
    }
    if (before.ownColdTarget != after.ownColdTarget) {
        fitted.ownColdTarget = after.ownColdTarget;
    }
    fitted.durability = after.durability;
}

} // namespace

Run::Run(std::shared_ptr<const Parameters> parameters)
    : given_(std::move(parameters)), parameters_(given_), state_(initialState(*given_)) {
    record_.startFuel = state_.powertrain.fuel.value();
    record_.startMass = state_.loading.mass;
    record_.peakSurface = state_.tyres[0].temperature.surface().value();
}

Run::Run(std::shared_ptr<const Parameters> parameters, State state, Record record)
    : given_(std::move(parameters)), parameters_(given_), state_(std::move(state)),
      record_(std::move(record)) {
    adapt(*parameters_, state_);
    record_.ending = endingOf(*parameters_, state_, record_);
}

void Run::advance() {
    const StopPhase before = state_.driver.stop;
    const Input input = autopilot(*parameters_, state_);
    if (before == StopPhase::Approaching && state_.driver.stop == StopPhase::Leaving) {
        record_.events.push_back(
            {state_.time, Event::Kind::Refused, -1, "the car stopped outside the service area"});
    }
    if (state_.driver.stop == StopPhase::Ordering) {
        placeAutopilotsOrder();
    }
    if (state_.driver.stop == StopPhase::Parked || state_.driver.stop == StopPhase::Waiting) {
        state_.lap.furthestAt = state_.time;
    }
    tick(input);
}

void Run::advance(const Input& input) {
    abandonStop(state_);
    state_.lap.furthestAt = state_.time; // only the autopilot can be stuck
    state_.lap.lapsMissed = 0;
    tick(input);
}

void Run::tick(const Input& input) {
    if (wrecked()) {
        return;
    }
    const State before = state_;
    stepTick(*parameters_, state_, input);

    if (const std::string_view quantity = divergedQuantity(state_); !quantity.empty()) {
        state_ = before;
        record_.ending = Ending::Diverged;
        record_.divergence =
            fmt::format("the run diverged at {:.2f} s, in {}; try a smaller step_s", state_.time, quantity);
        return;
    }
    note(before);
    record_.ending = endingOf(*parameters_, state_, record_);
}

void Run::finish(const std::function<void(const State&)>& each) {
    if (state_.driver.askedToPark) {
        askToPark(false); // nobody is here to see to the service
    }
    if (each) {
        each(state_);
    }
    while (record_.ending == Ending::None) {
        advance();
        if (each && record_.ending != Ending::Diverged) {
            each(state_);
        }
    }
}

void Run::edit(std::shared_ptr<const Parameters> parameters) {
    const Setup& before = given_->scenario.setup;
    const Setup& after = parameters->scenario.setup;
    Setup fitted = after;
    fitted.front = parameters_->scenario.setup.front;
    fitted.rear = parameters_->scenario.setup.rear;
    std::array suppliers = suppliers_;
    for (std::size_t i = 0; Fitment Setup::* axle : {&Setup::front, &Setup::rear}) {
        mergeEdit(before.*axle, after.*axle, fitted.*axle, suppliers[i]);
        const Tyre& ordered = (parameters->scenario.stop.order.*axle).tyre;
        if (suppliers[i++] == Supplier::Order && (fitted.*axle).tyre.identity == ordered.identity) {
            (fitted.*axle).tyre = ordered;
        }
    }
    fitted.tank = before.tank == after.tank ? parameters_->scenario.setup.tank : after.tank;
    refit(*parameters, fitted);
    given_ = std::move(parameters);
    suppliers_ = suppliers;
    record_.divergence.clear();
    record_.ending = endingOf(*parameters_, state_, record_);
}

void Run::editCompound(const Tyre& edited) {
    Setup fitted = parameters_->scenario.setup;
    for (const bool front : {true, false}) {
        Tyre& tyre = (front ? fitted.front : fitted.rear).tyre;
        if (suppliers_[front ? 0 : 1] == Supplier::TyreBay && tyre.identity == edited.identity &&
            !identical(tyre, edited)) {
            tyre = edited;
            refit(*given_, fitted);
        }
    }
}

void Run::askToPark(bool park) {
    if (park) {
        state_.driver.askedToPark = true;
        state_.driver.stop =
            state_.driver.stop == StopPhase::Leaving ? StopPhase::Racing : state_.driver.stop;
    } else {
        abandonStop(state_);
    }
}

void Run::recover() {
    const Parameters& p = *parameters_;
    putBackOnRoad(p, state_);
    record_.events.push_back({state_.time, Event::Kind::Recovery});
    record_.divergence.clear();
    record_.ending = endingOf(p, state_, record_);
}

void Run::note(const State& before) {
    State& s = state_;
    if (s.lap.lapsDone != before.lap.lapsDone) {
        record_.lapTimes.push_back(s.lap.lastLap);
    }
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        if (s.tyres[wheel].blown && !before.tyres[wheel].blown) {
            record_.events.push_back({s.time, Event::Kind::Blowout, wheel});
        }
        record_.peakSurface = std::max(record_.peakSurface, s.tyres[wheel].temperature.surface().value());
    }
    if (s.powertrain.starved && !std::exchange(record_.sputtering, true)) {
        record_.events.push_back({s.time, Event::Kind::Sputter});
    }
    record_.sputtering = record_.sputtering && s.powertrain.fuel < parameters_->vehicle().tank.sputterBelow;
    if (s.powertrain.fuel == Volume{} && before.powertrain.fuel > Volume{}) {
        record_.events.push_back({s.time, Event::Kind::OutOfFuel});
    }
    record_.topSpeed = std::max(record_.topSpeed, s.speed());
    record_.peakLateral = std::max(record_.peakLateral, std::abs(s.body.acceleration.y));
    if (parameters_->plan.driver.task == Scenario::Task::Trace) {
        const bool onTrace = isOnTrace(*parameters_, s);
        record_.offTraceTime += onTrace ? 0.0 : parameters_->tick;
        s.lap.furthestAt = onTrace || s.body.velocity.x > 0.5 ? s.time : s.lap.furthestAt;
    } else if (s.lap.progress > s.lap.furthest + 5.0 || s.lap.lapStart != before.lap.lapStart) {
        s.lap.furthest = s.lap.progress;
        s.lap.furthestAt = s.time;
    }
}

} // namespace pitbench
