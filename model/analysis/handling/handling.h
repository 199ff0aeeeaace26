#pragma once

#include "model/analysis/progress.h"
#include "model/sim/course/vec2.h"
#include "model/sim/parameters.h"

#include <optional>

namespace pitbench {

/// The standard tests' results, in SI units. A figure is empty where the car cannot do its test.
struct Handling {
    using Result = std::optional<double>;

    Result zeroTo100, quarterMile, topSpeed, stopFrom100;
    Result skidpad, slalom;
    Result frontRide, rearRide, frontRollShare;
    Result understeer, roll; ///< Radians for each m/s².
    Result yawResponse, yawOvershoot;

    std::vector<Vec2> understeerCurve; ///< Lateral acceleration, and steering beyond the geometric angle.
    std::vector<Vec2> stepResponse;    ///< Time since half the steer, and yaw rate over its steady value.
};

/// Tests the scenario's car and setup in its weather, on level, open asphalt. The tyres are held warm and
/// unworn, so that no test depends on how long it takes.
Handling testHandling(const Parameters& p, const Progress& progress = {});

} // namespace pitbench
