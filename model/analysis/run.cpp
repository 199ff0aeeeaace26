#include "model/analysis/run.h"

#include "model/sim/divergence.h"
#include "model/sim/driver/autopilot.h"
#include "model/sim/step.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

constexpr double stopped = 0.01;      // m/s
constexpr double rolledOver = 0.7;    // rad
constexpr double patience = 30.0;     // s without gaining ground
constexpr double longestStop = 600.0; // s
constexpr double afterBlowout = 2.0;  // s

} // namespace

std::string_view endingKey(Ending ending) {
    constexpr std::array keys{"running",     "finished", "time_limit",  "blowout",
                              "out_of_fuel", "stuck",    "rolled_over", "diverged"};
    return keys[static_cast<std::size_t>(ending)];
}

Run::Run(std::shared_ptr<const Parameters> parameters)
    : parameters_(std::move(parameters)), state_(initialState(*parameters_)) {
    record_.startFuel = state_.powertrain.fuel.value();
    record_.startMass = state_.loading.mass;
}

void Run::advance() {
    advance(autopilot(*parameters_, state_));
}

void Run::advance(const Input& input) {
    if (wrecked()) {
        return;
    }
    const State before = state_;
    do {
        step(*parameters_, state_, input);
    } while (state_.untilTick != 0);

    if (const std::string_view quantity = divergedQuantity(state_); !quantity.empty()) {
        state_ = before;
        record_.ending = Ending::Diverged;
        record_.divergence =
            fmt::format("the run diverged at {:.2f} s, in {}; try a smaller step_s", state_.time, quantity);
        return;
    }
    note(before);
    record_.ending = ending();
}

void Run::finish(const std::function<void(const State&)>& each) {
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
    parameters_ = std::move(parameters);
    adapt(*parameters_, state_);
    if (record_.ending == Ending::Diverged) {
        record_.ending = Ending::None;
        record_.divergence.clear();
    }
}

void Run::note(const State& before) {
    const State& s = state_;
    if (s.lap.lapsDone != before.lap.lapsDone) {
        record_.lapTimes.push_back(s.lap.lastLap);
    }
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        if (s.tyres[wheel].blown && !before.tyres[wheel].blown) {
            record_.events.push_back({s.time, "blowout", wheel});
        }
    }
    if (s.powertrain.fuel == Volume{} && before.powertrain.fuel > Volume{}) {
        record_.events.push_back({s.time, "out_of_fuel"});
    }
    record_.topSpeed = std::max(record_.topSpeed, s.speed());
    record_.peakLateral = std::max(record_.peakLateral, std::abs(s.body.acceleration.y));
    if (s.lap.progress > furthest_ + 5.0 || s.lap.lapStart != before.lap.lapStart) {
        furthest_ = s.lap.progress;
        furthestAt_ = s.time;
    }
}

Ending Run::ending() const {
    const State& s = state_;
    if (std::max(std::abs(s.body.roll), std::abs(s.body.pitch)) > rolledOver) {
        return Ending::RolledOver;
    }
    if (s.powertrain.fuel == Volume{} && !s.powertrain.running && s.speed() < stopped) {
        return Ending::OutOfFuel;
    }
    const Ending ending = taskEnding();
    const double limit = parameters_->scenario.duration.value();
    if (ending == Ending::None && limit > 0.0 && s.time > limit - 0.5 * parameters_->tick) {
        return Ending::TimeLimit;
    }
    return ending;
}

Ending Run::taskEnding() const {
    const Scenario& scenario = parameters_->scenario;
    const State& s = state_;
    const auto when = [](bool reached, Ending ending, Ending otherwise = Ending::None) {
        return reached ? ending : otherwise;
    };
    switch (scenario.driver.task) {
    case Scenario::Task::Laps:
        return when(s.lap.lapsDone >= scenario.laps, Ending::Finished,
                    when(s.time - furthestAt_ > patience, Ending::Stuck));
    case Scenario::Task::Trace:
        return when(s.time > scenario.driver.trace.back().time.value() - 0.5 * parameters_->tick,
                    Ending::Finished);
    case Scenario::Task::Brake:
        return when(s.body.velocity.x < stopped && s.speed() < 0.2, Ending::Finished,
                    when(s.time > longestStop, Ending::Stuck));
    case Scenario::Task::Burnout: {
        const auto blowout = std::ranges::find(record_.events, "blowout", &Event::kind);
        return when(blowout != record_.events.end() && s.time > blowout->time + afterBlowout,
                    Ending::Blowout);
    }
    default:
        return Ending::None;
    }
}

} // namespace pitbench
