#include "model/sim/driver/pit_stop.h"

#include "model/sim/course/lay_by.h"
#include "model/sim/service.h"

namespace pitbench {
namespace {

bool needsService(const StepParameters& p, const State& s, double toGo) {
    const StopRule& stop = p.plan.stop;
    const double lap = p.course->length();
    const bool endsFirst =
        s.lap.lapsDone < p.plan.laps && s.lap.progress + toGo > (p.plan.laps - s.lap.lapsDone) * lap;
    const bool due =
        stop.everyLaps > 0 && s.body.odometer + toGo - s.driver.lastStopAt > (stop.everyLaps - 0.5) * lap;
    const bool worn = std::ranges::any_of(
        s.tyres, [&](const TyreState& tyre) { return tyre.durability() < stop.durabilityBelow; });
    return !endsFirst && (due || worn || s.powertrain.fuel < stop.fuelBelow);
}

/// The pit line is joined only where it is still the racing line, or at a speed low enough to cut across.
void considerStopping(const StepParameters& p, State& s, double past) {
    const LayBy& layBy = p.course->layBy;
    const double toGo = past < 0.0 ? -past : p.course->length() - past;
    const bool canJoin = std::abs(past) > layBy.reach || (s.speed() < 5.0 && past < -0.5 * layBy.reach);
    const double brakingDistance = squared(s.speed()) / std::max(s.driver.brakeGrip, 0.1);
    const bool timely = (past < 0.0 || p.course->centre.isClosed()) && toGo > brakingDistance &&
                        toGo < 1.3 * brakingDistance + layBy.reach + 60.0;
    if (canJoin && timely && (s.driver.askedToPark || needsService(p, s, toGo))) {
        s.driver.stop = StopPhase::Approaching;
    }
}

/// Returns whether the car is close enough to its mark to stand on the brakes.
bool arrive(const StepParameters& p, State& s, double past) {
    const LayBy& layBy = p.course->layBy;
    const bool atMark = std::abs(past) < layBy.reach && past > -std::min(1.5, 0.5 * layBy.halfLength) &&
                        past < 2.0 * layBy.halfLength;
    const bool stranded = s.powertrain.fuel == Volume{} && s.speed() < 0.5;
    if ((atMark || stranded) && s.speed() < 0.02) {
        s.driver.stop = inServiceArea(*p.course, s.body.position) ? StopPhase::Parked : StopPhase::Leaving;
        s.driver.lastStopAt = s.body.odometer;
    }
    return atMark || stranded;
}

} // namespace

bool visitStation(const StepParameters& p, State& s, Input& input) {
    DriverState& driver = s.driver;
    const StopRule& stop = p.plan.stop;
    if (driver.stop == StopPhase::Racing && !driver.askedToPark && !stop.isPlanned()) {
        return false;
    }
    const double past = p.course->pastLayBy(s.lap.place.node + s.lap.place.fraction);
    switch (driver.stop) {
    case StopPhase::Racing:
        if (s.speed() < 0.02 && driver.askedToPark && inServiceArea(*p.course, s.body.position)) {
            driver.stop = StopPhase::Parked;
            break;
        }
        considerStopping(p, s, past);
        return false;
    case StopPhase::Approaching:
        if (!arrive(p, s, past)) {
            return false;
        }
        break;
    case StopPhase::Parked:
        input.ignition = driver.askedToPark;
        if (!driver.askedToPark && serviceConditions(p, s).met()) {
            driver.stop = StopPhase::Ordering;
        }
        break;
    case StopPhase::Ordering:
    case StopPhase::Waiting:
        input.ignition = false;
        if (driver.stop == StopPhase::Waiting && s.time >= driver.leaveAt && s.service.toPump == Volume{}) {
            driver.stop = StopPhase::Leaving;
        }
        break;
    case StopPhase::Leaving:
        if (std::abs(past) > p.course->layBy.reach || s.powertrain.fuel == Volume{}) {
            driver.stop = StopPhase::Racing;
        }
        return false;
    }
    input.brake = 0.6;
    input.clutch = 1.0;
    return true;
}

void abandonStop(State& s) {
    s.driver.askedToPark = false;
    if (s.driver.stop != StopPhase::Racing) {
        s.driver.stop = StopPhase::Leaving;
    }
}

} // namespace pitbench
