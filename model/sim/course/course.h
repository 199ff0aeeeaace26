#pragma once

#include "model/defs/track.h"
#include "model/sim/course/path.h"

namespace pitbench {

/// Distances from the centre line to the edges.
struct Widths {
    double right = 0.0;
    double left = 0.0;
};

/// A track made ready to drive: evenly spaced nodes, and a racing line with one node beside each.
struct Course {
    Path centre;
    std::vector<Widths> widths;
    double spacing = 0.0;
    Path line;
    double clearance = 0.0; ///< That the line keeps from the edges.

    double length() const { return spacing * centre.size(); }
    double distanceAt(const Place& place) const { return spacing * (place.node + place.fraction); }

    Widths widthsAt(const Place& place) const {
        const Widths& here = widths[place.node];
        const Widths& next = widths[centre.wrapped(place.node + 1)];
        return {here.right + place.fraction * (next.right - here.right),
                here.left + place.fraction * (next.left - here.left)};
    }
};

Course layOut(const Track& track, double clearance);

} // namespace pitbench
