#pragma once

#include "model/defs/station.h"
#include "model/defs/track.h"
#include "model/sim/course/land.h"
#include "model/sim/course/path.h"

#include <set>

namespace pitbench {

inline Vec2 planOf(const TrackPoint& point) {
    return {point.x.value(), point.y.value()};
}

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

/// The road's height across one place: elevation + crossSlope × offset. Rates are along the centre line.
struct CrossSection {
    double elevation = 0.0, grade = 0.0, gradeRate = 0.0;
    double crossSlope = 0.0, twist = 0.0;

    double heightAt(double offset) const { return elevation + crossSlope * offset; }
};

/// What lies between one node and the next.
struct Segment {
    Surface surface = Surface::Asphalt;
    Surface surround = Surface::Grass;
    bool leftKerb = false, rightKerb = false;
    bool isBridge = false;

    bool operator==(const Segment&) const = default;
};

/// The road's plane goes on this far past each edge, and the land begins there.
inline constexpr double vergeWidth = 3.0;

/// A track made ready to drive: evenly spaced nodes, and a racing line with one node beside each.
struct Course {
    Path centre;
    std::vector<Widths> widths;
    std::vector<Segment> segments;
    double spacing = 0.0;
    int start = 0, finish = 0; ///< A stage has a run-up before the one and a run-off past the other.

    using Cubic = std::array<double, 4>; ///< In the fraction of the way to the next node.
    struct Profile {
        Cubic elevation{}, crossSlope{};
    };
    std::vector<Profile> profiles;
    bool hasRelief = false;     ///< Otherwise it all lies on the plane z = 0.
    double steepest = 0.0;      ///< Of the descents.
    std::set<Surface> surfaces; ///< That the road has.
    Land land;

    Path line;
    double clearance = 0.0; ///< That the line keeps from the edges.

    LayBy layBy;  ///< The widths include it.
    Path pitLine; ///< The racing line, turning aside through the lay-by.

    double length() const { return spacing * (finish - start); }
    double distanceAt(const Place& place) const { return spacing * (place.node - start + place.fraction); }

    /// How far the node is past the lay-by's middle, within half a lap either way.
    double pastLayBy(double node) const {
        const double past = (node - layBy.node) * spacing;
        return centre.isClosed() ? std::remainder(past, length()) : past;
    }

    /// Whether the place is beyond either end of a stage's road.
    bool isPastEnd(const Place& place) const {
        const double at = place.node + place.fraction;
        return !centre.isClosed() && (at == 0.0 || at == centre.size() - 1);
    }

    CrossSection crossSectionAt(const Place& place) const {
        const auto& [z, t] = profiles[place.node];
        const double f = place.fraction;
        const double perSpacing = 1.0 / spacing;
        return {z[0] + f * (z[1] + f * (z[2] + f * z[3])),
                (z[1] + f * (2.0 * z[2] + 3.0 * f * z[3])) * perSpacing,
                (2.0 * z[2] + 6.0 * f * z[3]) * perSpacing * perSpacing,
                t[0] + f * (t[1] + f * (t[2] + f * t[3])),
                (t[1] + f * (2.0 * t[2] + 3.0 * f * t[3])) * perSpacing};
    }

    /// From the centre line to the left edge for a `side` of 1, and to the right one for −1.
    double edgeOffset(int node, double side) const {
        const Widths& here = widths[centre.wrapped(node)];
        return side > 0.0 ? here.left : -here.right;
    }
    double lineOffset(int node) const {
        return cross(centre[node].tangent, line[node].position - centre[node].position);
    }

    Widths widthsAt(const Place& place) const {
        const Widths& here = widths[place.node];
        const Widths& next = widths[centre.wrapped(place.node + 1)];
        return {here.right + place.fraction * (next.right - here.right),
                here.left + place.fraction * (next.left - here.left)};
    }
};

Course layOut(const Track& track, double clearance, const Station::Area& area);

} // namespace pitbench
