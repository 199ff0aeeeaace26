#pragma once

#include "model/defs/station.h"
#include "model/defs/track.h"
#include "model/sim/course/path.h"

namespace pitbench {

/// Distances from the centre line to the edges.
struct Widths {
    double right = 0.0;
    double left = 0.0;
};

/// The station's lay-by, in distances along and offsets across the centre line.
struct LayBy {
    int node = 0;    ///< At its middle.
    double side = 0; ///< 1 on the left and −1 on the right.
    double halfLength = 0.0;
    double inner = 0.0; ///< From the centre line out to the service area, and across it.
    double outer = 0.0;
    double reach = 0.0; ///< How far either side of the middle the pit line differs from the racing line.
};

/// A track made ready to drive: evenly spaced nodes, and a racing line with one node beside each.
struct Course {
    Path centre;
    std::vector<Widths> widths;
    double spacing = 0.0;
    Path line;
    double clearance = 0.0; ///< That the line keeps from the edges.

    LayBy layBy;  ///< The widths include it.
    Path pitLine; ///< The racing line, turning aside through the lay-by.

    double length() const { return spacing * centre.size(); }
    double distanceAt(const Place& place) const { return spacing * (place.node + place.fraction); }

    /// How far the node is past the lay-by's middle, within half a lap either way.
    double pastLayBy(double node) const { return std::remainder((node - layBy.node) * spacing, length()); }

    Widths widthsAt(const Place& place) const {
        const Widths& here = widths[place.node];
        const Widths& next = widths[centre.wrapped(place.node + 1)];
        return {here.right + place.fraction * (next.right - here.right),
                here.left + place.fraction * (next.left - here.left)};
    }
};

Course layOut(const Track& track, double clearance, const Station::Area& area);

} // namespace pitbench
