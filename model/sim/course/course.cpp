#include "model/sim/course/course.h"

#include "model/sim/course/kerbs.h"
#include "model/sim/course/lay_by.h"
#include "model/sim/course/racing_line.h"
#include "model/sim/course/relief.h"

#include <boost/math/interpolators/catmull_rom.hpp>

#include <array>

namespace pitbench {
namespace {

constexpr double nodeSpacing = 2.5;
constexpr int runUpNodes = coarsestStride;
constexpr int runOffNodes = 5 * coarsestStride;

/// A point this far on from `end`, straight away from `inner`. The grade goes on for a little, and levels
/// out.
TrackPoint beyond(const TrackPoint& inner, TrackPoint end, double distance) {
    const Vec2 chord = planOf(end) - planOf(inner);
    const Vec2 at = planOf(end) + distance * direction(chord);
    end.z += (end.z - inner.z) * (std::min(distance, 30.0) / norm(chord));
    end.x = unit::metre(at.x);
    end.y = unit::metre(at.y);
    return end;
}

/// Points that a stage gains at each end. The outermost only steer the spline.
constexpr std::size_t extraPoints = 3;

void extendStage(std::vector<TrackPoint>& points) {
    const std::array ends{points[1], points[0], points[points.size() - 2], points.back()};
    for (const double distance : {20.0, 150.0, 200.0}) {
        points.insert(points.begin(), beyond(ends[0], ends[1], distance));
        points.push_back(beyond(ends[2], ends[3], distance));
    }
}

struct Sample {
    Vec2 position;
    double distance = 0.0;
    std::size_t point = 0; ///< That it follows.
};

/// The loop through the points, about every metre. A centripetal spline makes no curls where they are
/// unevenly spaced. `reached` gets the distance of each point, and of the first again if the loop is closed.
std::vector<Sample> denseLine(const std::vector<TrackPoint>& points, bool closed,
                              std::vector<double>& reached) {
    using Point = std::array<double, 2>;
    std::vector<Point> controls(points.size());
    std::ranges::transform(points, controls.begin(),
                           [](const TrackPoint& point) { return Point{point.x.value(), point.y.value()}; });
    const boost::math::catmull_rom<Point> spline(std::move(controls), true);

    std::vector<Sample> dense{{planOf(points.front())}};
    reached = {0.0};
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        const Vec2 next = planOf(points[(i + 1) % points.size()]);
        const int pieces = 1 + static_cast<int>(norm(next - planOf(points[i])));
        dense.back().point = i;
        for (int piece = 1; piece <= pieces; ++piece) {
            const Point at = piece == pieces
                                 ? Point{next.x, next.y}
                                 : spline(std::lerp(spline.parameter_at_point(i),
                                                    spline.parameter_at_point(i + 1), 1.0 * piece / pieces));
            const Vec2 position{at[0], at[1]};
            dense.push_back({position, dense.back().distance + norm(position - dense.back().position), i});
        }
        reached.push_back(dense.back().distance);
    }
    return dense;
}

} // namespace

Course layOut(const Track& track, double clearance, const Station::Area& area) {
    std::vector<TrackPoint> points = track.distinctPoints();
    if (!track.closed) {
        extendStage(points);
    }
    std::vector<double> reached;
    const std::vector<Sample> dense = denseLine(points, track.closed, reached);
    const std::size_t skipped = track.closed ? 0 : extraPoints;
    const double length = reached[reached.size() - 1 - skipped] - reached[skipped];
    const int count = coarsestStride * std::max(static_cast<int>(length / nodeSpacing / coarsestStride), 8);

    Course course;
    course.spacing = length / count;
    course.clearance = clearance;
    course.start = track.closed ? 0 : runUpNodes;
    course.finish = course.start + count;
    const double first = reached[skipped] - course.start * course.spacing;
    std::vector<Vec2> centre;
    std::vector<Kerbs> kerbs;
    auto from = dense.begin();
    for (int node = 0; node < course.finish + (track.closed ? 0 : runOffNodes + 1); ++node) {
        const double distance = first + node * course.spacing;
        while (from[1].distance <= distance) {
            ++from;
        }
        centre.push_back(from->position + (distance - from->distance) / (from[1].distance - from->distance) *
                                              (from[1].position - from->position));
        const TrackPoint& a = points[from->point];
        const TrackPoint& b = points[(from->point + 1) % points.size()];
        const double along =
            (distance - reached[from->point]) / (reached[from->point + 1] - reached[from->point]);
        course.widths.push_back({std::lerp(a.right.value(), b.right.value(), along),
                                 std::lerp(a.left.value(), b.left.value(), along)});
        course.segments.push_back({track.surfaceAt(a), track.surroundAt(a)});
        course.surfaces.insert(track.surfaceAt(a));
        kerbs.push_back(static_cast<Kerbs>(a.kerbs));
    }
    course.centre = Path(centre, track.closed);
    course.line = Path(racingLine(course), track.closed);
    addLayBy(course, area);
    addKerbs(course, kerbs, track.closed && !track.surround.paved);
    addRelief(course, points, reached, first);
    return course;
}

} // namespace pitbench
