#include "model/analysis/ending.h"

#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

constexpr double stopped = 0.01;      // m/s
constexpr double patience = 30.0;     // s without gaining ground
constexpr double longestStop = 600.0; // s
constexpr double afterBlowout = 2.0;  // s

Ending when(bool reached, Ending ending, Ending otherwise = Ending::None) {
    return reached ? ending : otherwise;
}

Ending taskEnding(const Parameters& p, const State& s, const Record& record) {
    const Scenario& scenario = p.scenario;
    switch (scenario.driver.task) {
    case Scenario::Task::Laps:
        return when(s.lap.lapsDone >= scenario.laps, Ending::Finished,
                    when(s.time - s.lap.furthestAt > patience, Ending::Stuck));
    case Scenario::Task::Trace:
        return when(s.time > scenario.driver.trace.back().time.value() - 0.5 * p.tick, Ending::Finished);
    case Scenario::Task::Brake:
        return when(s.body.velocity.x < stopped && s.speed() < 0.2, Ending::Finished,
                    when(s.time > longestStop, Ending::Stuck));
    case Scenario::Task::Burnout: {
        const auto blowout = std::ranges::find(record.events, Event::Kind::Blowout, &Event::kind);
        return when(blowout != record.events.end() && s.time > blowout->time + afterBlowout, Ending::Blowout);
    }
    default:
        return Ending::None;
    }
}

} // namespace

Ending endingOf(const Parameters& p, const State& s, const Record& record) {
    if (isOverturned(s.body)) {
        return Ending::RolledOver;
    }
    if (s.powertrain.fuel == Volume{} && !s.powertrain.running && s.speed() < stopped &&
        s.driver.stop == StopPhase::Racing) {
        return Ending::OutOfFuel;
    }
    const Ending ending = taskEnding(p, s, record);
    const double limit = p.scenario.duration.value();
    return when(ending == Ending::None && limit > 0.0 && s.time > limit - 0.5 * p.tick, Ending::TimeLimit,
                ending);
}

} // namespace pitbench
