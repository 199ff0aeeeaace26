#include "model/sim/driver/autopilot.h"

#include "model/sim/driver/drifting.h"
#include "model/sim/driver/grip_estimate.h"
#include "model/sim/driver/lapping.h"
#include "model/sim/driver/technique.h"

namespace pitbench {
namespace {

constexpr double planLifetime = 0.25;

double steerStraight(const StepParameters& p, const State& s) {
    const Path::Node& start = p.course->centre[0];
    return steerAlong(p, s, start.tangent, cross(start.tangent, s.body.position - start.position), 0.0);
}

/// The speed at `time`, searching on from row `from`.
double traceSpeed(const std::vector<TracePoint>& trace, int from, double time) {
    while (from + 2 < std::ssize(trace) && trace[from + 1].time.value() <= time) {
        ++from;
    }
    const TracePoint& a = trace[from];
    const TracePoint& b = trace[from + 1];
    const double along = std::clamp((time - a.time.value()) / (b.time - a.time).value(), 0.0, 1.0);
    return std::lerp(a.speed.value(), b.speed.value(), along);
}

void followTrace(const StepParameters& p, State& s, Input& input) {
    const std::vector<TracePoint>& trace = p.plan.driver.trace;
    int& point = s.driver.tracePoint;
    while (point + 2 < std::ssize(trace) && trace[point + 1].time.value() <= s.time) {
        ++point;
    }
    constexpr double preview = 0.7;
    const double target = traceSpeed(trace, point, s.time + preview);
    if (target == 0.0 && s.speed() < 0.3) {
        input.brake = 0.5;
        return;
    }
    input.steer = steerStraight(p, s);
    pressPedals(p, s, (target - s.body.velocity.x) / preview, input);
}

void burnOut(Input& input) {
    input.throttle = 1.0;
    input.shifting = Input::Shifting::Manual;
    input.tractionControl = false;
    input.lineLock = true;
    input.brake = 1.0;
}

} // namespace

Input autopilot(const StepParameters& p, State& s) {
    const bool replan = s.time >= s.driver.planExpires;
    if (replan) {
        s.driver.planExpires = s.time + planLifetime;
        estimateGrip(p, s);
    }
    Input input{.shifting = Input::Shifting::Automatic};
    switch (p.plan.driver.task) {
    case Scenario::Task::Laps:
        driveLap(p, s, replan, input);
        break;
    case Scenario::Task::Trace:
        followTrace(p, s, input);
        break;
    case Scenario::Task::Brake:
        input.steer = steerStraight(p, s);
        input.brake = input.clutch = 1.0;
        break;
    case Scenario::Task::Drift:
        holdDrift(p, s, input);
        break;
    case Scenario::Task::Burnout:
        burnOut(input);
        break;
    case Scenario::Task::Idle:
        input.brake = input.handbrake = 1.0;
        input.gear = 0;
        break;
    }
    // With no fuel it coasts on to the station if it is on its way there, and otherwise pulls up.
    if (s.powertrain.fuel == Volume{} && s.driver.stop == StopPhase::Racing) {
        pressPedals(p, s, -0.3 * s.driver.brakeGrip, input);
    }
    return input;
}

} // namespace pitbench
