#include "model/sim/driver/trace_following.h"

#include "model/sim/course/speed_trace.h"
#include "model/sim/driver/technique.h"

namespace pitbench {

void followTrace(const StepParameters& p, State& s, Input& input) {
    const std::vector<TracePoint>& trace = p.plan.driver.trace;
    int& point = s.driver.tracePoint;
    while (point + 2 < std::ssize(trace) && trace[point + 1].time.value() <= s.time) {
        ++point;
    }
    constexpr double preview = 0.7;
    const double target = traceAt(trace, point, s.time + preview).speed.value();
    if (target == 0.0 && s.speed() < 0.3) {
        input.brake = 0.5;
        return;
    }
    input.steer = steerStraight(p, s);
    pressPedals(p, s, (target - s.body.velocity.x) / preview, input);
}

bool isOnTrace(const StepParameters& p, const State& s) {
    constexpr double tolerance = unit::milePerHour.toSi(2.0);
    const auto errorAt = [&](double later) {
        return s.body.velocity.x -
               traceAt(p.plan.driver.trace, s.driver.tracePoint, s.time + later).speed.value();
    };
    if (std::abs(errorAt(0.0)) <= tolerance) {
        return true;
    }
    const auto [least, most] = std::minmax({errorAt(-1.0), errorAt(0.0), errorAt(1.0)});
    return least <= tolerance && most >= -tolerance;
}

} // namespace pitbench
