#pragma once

#include "model/defs/surface.h"
#include "model/sim/course/vec3.h"

#include <functional>

namespace pitbench {

struct GroundPoint {
    double elevation = 0.0;
    Vec3 normal{0.0, 0.0, 1.0};
    Surface surface = Surface::Asphalt;
};

/// Gives the ground straight above or below a point. The point's own height tells a bridge from the road
/// under it.
using Terrain = std::function<GroundPoint(Vec3)>;

} // namespace pitbench
