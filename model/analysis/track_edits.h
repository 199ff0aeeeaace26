#pragma once

#include "model/analysis/progress.h"
#include "model/sim/parameters.h"

namespace pitbench {

/// A small circuit or stage to draw on from.
Track starterTrack(bool closed);

/// Adds a point where it lengthens the road least, with its neighbours' width, height and surfaces. A stage
/// grows from its finish if `extending`, unless the place is on the road. Returns the point's index.
std::size_t insertPoint(Track& track, Vec2 at, bool extending = false);

/// Moves a point. Those close by along the road follow it less and less, so that a dense line stays smooth.
void movePoint(Track& track, std::size_t index, Vec3 by);

/// Where each of the track's points is on its course.
std::vector<Place> placesOfPoints(const Track& track, const Course& course);

/// The autopilot's speed at each node, on a flying lap of a circuit or from a stage's start. It is NaN where
/// the car never came.
std::vector<double> speedsAlong(const Parameters& p, const Progress& progress);

} // namespace pitbench
