#pragma once

#include "model/sim/course/course.h"

namespace pitbench {

/// Widens the course for the station, and draws the pit line through it.
void addLayBy(Course& course, const Station::Area& area);

/// Whether a point on the ground is inside the service area.
bool inServiceArea(const Course& course, Vec2 point);

} // namespace pitbench
