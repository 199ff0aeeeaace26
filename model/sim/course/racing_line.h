#pragma once

#include "model/sim/course/course.h"

namespace pitbench {

/// The line is first found on every eighth node, so a course's count of intervals is a multiple of this.
inline constexpr int coarsestStride = 8;

/// One point beside each centre node, on a line that uses the width to spread out every change of curvature.
std::vector<Vec2> racingLine(const Course& course);

} // namespace pitbench
