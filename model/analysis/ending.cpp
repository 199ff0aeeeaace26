#include "model/analysis/ending.h"

#include "model/sim/car/pose.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

constexpr double stopped = 0.01;      // m/s
constexpr double patience = 30.0;     // s without gaining ground
constexpr double longestStop = 600.0; // s
constexpr double afterBlowout = 2.0;  // s

Ending when(bool reached, Ending ending, Ending otherwise = Ending::None) {
    return reached ? ending : otherwise;
}

bool isStalled(const State& s) {
    return s.time - s.lap.furthestAt > patience;
}

bool rollsBack(const State& s) {
    return s.body.velocity.x < -5.0;
}

/// It keeps moving, but over short cuts or round a part of the track.
bool missesLaps(const Parameters& p, const State& s) {
    return s.lap.lapsMissed >= 2 || s.lap.progress > 3.0 * p.course->length();
}

/// Says so if the line turns tighter than the car can.
std::string tooTight(const Parameters& p) {
    const Path& line = p.course->line;
    int tightest = 0;
    for (int node = 0; node < line.size(); ++node) {
        tightest = std::abs(line[node].curvature) > std::abs(line[tightest].curvature) ? node : tightest;
    }
    const double needed = 1.0 / std::abs(line[tightest].curvature);
    const double least = p.car.body.wheelbase.value() / std::tan(p.car.steering.lock.value());
    return needed > 1.15 * least ? ""
                                 : fmt::format("; {:.0f} m into the lap the track turns on a radius of "
                                               "{:.1f} m, and the car needs {:.1f} m",
                                               p.course->distanceAt({tightest}), needed, 1.15 * least);
}

std::string whyStuck(const Parameters& p, const State& s) {
    if (p.scenario.driver.task == Scenario::Task::Trace) {
        if (rollsBack(s)) {
            return "the car rolls backwards, as it cannot climb the slope";
        }
        return fmt::format("the car has not moved forward for {:.0f} s, though the trace asks it to",
                           patience);
    }
    if (!p.scenario.usesTrack()) {
        return fmt::format("the brakes have not stopped the car in {:.0f} s", longestStop);
    }
    return (missesLaps(p, s) ? std::string("the car keeps leaving the track and missing part of the lap")
                             : fmt::format("the car has gained no ground for {:.0f} s, {:.0f} m into the lap",
                                           patience, p.course->distanceAt(s.lap.place))) +
           tooTight(p);
}

Ending taskEnding(const Parameters& p, const State& s, const Record& record) {
    const Scenario& scenario = p.scenario;
    switch (scenario.driver.task) {
    case Scenario::Task::Laps:
        return when(s.lap.lapsDone >= p.plan.laps, Ending::Finished,
                    when(isStalled(s) || missesLaps(p, s), Ending::Stuck));
    case Scenario::Task::Trace:
        return when(s.time > scenario.driver.trace.back().time.value() - 0.5 * p.tick, Ending::Finished,
                    when(isStalled(s) || rollsBack(s), Ending::Stuck));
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
    if (std::ranges::count(s.tyres, 0.0, &TyreState::rimLeft) > 0) {
        return Ending::RimFailed;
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

std::string whyEnded(const Parameters& p, const State& s, const Record& record) {
    switch (record.ending) {
    case Ending::Diverged:
        return record.divergence;
    case Ending::Stuck:
        return whyStuck(p, s);
    case Ending::RolledOver:
        return fmt::format("the car rolled over at {:.0f} km/h", unit::kilometrePerHour.fromSi(s.speed()));
    case Ending::RimFailed:
        return "a bare rim was ground away after its tyre blew";
    case Ending::OutOfFuel:
        return "the fuel ran out";
    case Ending::Finished:
        return record.offTraceTime > 0.1 * s.time
                   ? fmt::format("the car could not keep to the trace for {:.0f} of its {:.0f} s",
                                 record.offTraceTime, s.time)
                   : "";
    case Ending::TimeLimit:
        return p.scenario.driver.task == Scenario::Task::Burnout ? "no tyre blew in the time allowed" : "";
    default:
        return {};
    }
}

} // namespace pitbench
