#pragma once

#include "model/sim/course/course.h"
#include "model/sim/course/terrain.h"

#include <optional>

namespace pitbench {

/// Gives a course that is laid out in plan its heights, banking, bridges and land. `reached` has each point's
/// distance along the centre line, and `first` is that of the first node.
void addRelief(Course& course, const std::vector<TrackPoint>& points, const std::vector<double>& reached,
               double first);

/// The road's surface at a place, or its plane where that is past an edge.
GroundPoint roadAt(const Course& course, const Place& place);

/// The road, its verge or the land at a point that was last beside this node.
GroundPoint groundAt(const Course& course, Vec2 point, int fromNode);

/// Searches the whole course. Where it crosses itself, an elevation picks the stretch.
Place nearestPlace(const Course& course, Vec2 point, std::optional<double> elevation);

} // namespace pitbench
