#pragma once

#include "model/defs/scenario.h"

#include <algorithm>
#include <cmath>

namespace pitbench {

/// What a trace asks for at `time`, searching from row `from`.
inline TracePoint traceAt(const std::vector<TracePoint>& trace, int from, double time) {
    while (from + 2 < std::ssize(trace) && trace[from + 1].time.value() <= time) {
        ++from;
    }
    while (from > 0 && trace[from].time.value() > time) {
        --from;
    }
    const TracePoint& a = trace[from];
    const TracePoint& b = trace[from + 1];
    const double along = std::clamp((time - a.time.value()) / (b.time - a.time).value(), 0.0, 1.0);
    return {unit::second(time), a.speed + along * (b.speed - a.speed), a.grade + along * (b.grade - a.grade)};
}

} // namespace pitbench
