#include "model/sim/driver/autopilot.h"

#include "model/sim/driver/drifting.h"
#include "model/sim/driver/grip_estimate.h"
#include "model/sim/driver/lapping.h"
#include "model/sim/driver/technique.h"
#include "model/sim/driver/trace_following.h"

namespace pitbench {
namespace {

constexpr double planLifetime = 0.25;

void burnOut(Input& input) {
    input.throttle = 1.0;
    input.shifting = Input::Shifting::Manual;
    input.tractionControl = false;
    input.lineLock = true;
    input.brake = 1.0;
}

} // namespace

Input autopilot(const StepParameters& p, State& s) {
    const bool replan = s.time >= s.driver.planExpires || roadGrip(p, s) != s.driver.groundGrip;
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
