#pragma once

#include "model/sim/course/vec3.h"

#include <functional>

namespace pitbench {

struct GroundPoint {
    double elevation = 0.0;
    Vec3 normal{0.0, 0.0, 1.0};
};

/// Gives the ground straight above or below a point. The point's own height tells a bridge from the road
/// under it.
using Terrain = std::function<GroundPoint(Vec3)>;

} // namespace pitbench
