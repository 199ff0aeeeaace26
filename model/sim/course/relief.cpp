#include "model/sim/course/relief.h"

#include <cmath>

// Boost 1.74's pchip calls this without a namespace.
using std::isnan; // NOLINT(misc-unused-using-decls)

#include <boost/math/interpolators/pchip.hpp>

#include <map>

namespace pitbench {
namespace {

/// A value at each node, from one at each point. The curve between points never overshoots them, and is then
/// eased over about 4 m, so that its curvature has no steps.
template <class Value>
std::vector<double> atNodes(const Course& course, const std::vector<TrackPoint>& points,
                            const std::vector<double>& reached, double first, const Value& valueOf) {
    std::vector<double> distances = reached;
    std::vector<double> values;
    values.reserve(reached.size() + 2);
    for (std::size_t i = 0; i < reached.size(); ++i) {
        values.push_back(valueOf(points[i % points.size()]));
    }
    if (course.centre.isClosed()) {
        distances.insert(distances.begin(), reached[points.size() - 1] - reached.back());
        values.insert(values.begin(), valueOf(points.back()));
        distances.push_back(reached.back() + reached[1]);
        values.push_back(valueOf(points[1]));
    }
    const boost::math::interpolators::pchip curve(std::move(distances), std::move(values));
    const Path& path = course.centre;
    std::vector<double> result(path.size());
    for (int node = 0; node < path.size(); ++node) {
        result[node] = curve(first + node * course.spacing);
    }
    for (int pass = 0; pass < 4; ++pass) {
        const std::vector<double> before = result;
        for (int node = 0; node < path.size(); ++node) {
            result[node] =
                0.5 * before[node] + 0.25 * (before[path.wrapped(node - 1)] + before[path.wrapped(node + 1)]);
        }
    }
    return result;
}

/// One piece of the uniform cubic B-spline that these values control.
Course::Cubic splinePiece(const Path& path, const std::vector<double>& values, int node) {
    const auto at = [&](int step) { return values[path.wrapped(node + step)] - values[node]; };
    return {values[node] + (at(-1) + at(1)) / 6.0, 0.5 * (at(1) - at(-1)), 0.5 * (at(-1) + at(1)),
            (at(2) - 3.0 * at(1) - at(-1)) / 6.0};
}

/// Splits the line's curvature in space into its parts within the road's surface and out of it.
void incline(const Course& course, Path& line) {
    std::vector<Vec3> points;
    std::vector<Vec3> normals;
    for (int node = 0; node < line.size(); ++node) {
        const Vec2 at = line[node].position;
        const GroundPoint ground = roadAt(course, course.centre.follow(at, node));
        points.push_back({at.x, at.y, ground.elevation});
        normals.push_back(ground.normal);
    }
    for (int node = 0; node < line.size(); ++node) {
        const auto slopeFrom = [&](int from) {
            return (points[line.wrapped(from + 1)].z - points[line.wrapped(from)].z) / line[from].length;
        };
        const double slope = 0.5 * (slopeFrom(node - 1) + slopeFrom(node));
        const double rise =
            2.0 * (slopeFrom(node) - slopeFrom(node - 1)) / (line[node - 1].length + line[node].length);
        const Vec2 tangent = line[node].tangent;
        const Vec2 turn = line[node].curvature * leftOf(tangent);
        const Vec3 bend = (1.0 / (1.0 + slope * slope)) * Vec3{turn.x, turn.y, rise};
        const Vec3 forward = direction(Vec3{tangent.x, tangent.y, slope});
        const Vec3 left = cross(normals[node], forward);
        line.setIncline(node, {static_cast<float>(dot(bend, left)),
                               static_cast<float>(dot(bend, normals[node])), static_cast<float>(forward.z),
                               static_cast<float>(left.z), static_cast<float>(normals[node].z)});
    }
}

/// The road is a bridge where it passes over itself with headroom, and for as far either side as an
/// embankment would reach onto the road below.
void findBridges(Course& course) {
    constexpr double cell = 16.0;
    constexpr double headroom = 2.5;
    const Path& centre = course.centre;
    const auto cellOf = [&](int node) {
        return std::pair(std::lround(centre[node].position.x / cell),
                         std::lround(centre[node].position.y / cell));
    };
    std::map<std::pair<long, long>, std::vector<int>> cells;
    for (int node = 0; node < centre.size(); ++node) {
        cells[cellOf(node)].push_back(node);
    }
    const auto span = [&](int upper, int lower) {
        const double drop = course.profiles[upper].elevation[0] - course.profiles[lower].elevation[0];
        const double width = course.widths[lower].left + course.widths[lower].right;
        if (drop < headroom || norm(centre[upper].position - centre[lower].position) > 2.0 * course.spacing ||
            std::abs(upper - lower) < 8) {
            return;
        }
        const double squareness =
            std::max(std::abs(cross(centre[upper].tangent, centre[lower].tangent)), 0.4);
        const int reach =
            std::min(static_cast<int>((0.5 * width + 2.0 * vergeWidth + drop) / squareness / course.spacing),
                     centre.size() / 8);
        for (int step = -reach; step <= reach; ++step) {
            course.segments[centre.wrapped(upper + step)].isBridge = true;
        }
    };
    for (int node = 0; node < centre.size(); node += 2) {
        const auto [x, y] = cellOf(node);
        for (int near = 0; near < 9; ++near) {
            if (const auto found = cells.find({x + near % 3 - 1, y + near / 3 - 1}); found != cells.end()) {
                std::ranges::for_each(found->second, [&](int other) { span(node, other); });
            }
        }
    }
}

} // namespace

void addRelief(Course& course, const std::vector<TrackPoint>& points, const std::vector<double>& reached,
               double first) {
    course.profiles.resize(course.centre.size());
    course.hasRelief = std::ranges::any_of(
        points, [](const TrackPoint& point) { return point.z != Length{} || point.banking != Angle{}; });
    if (course.hasRelief) {
        const auto elevations =
            atNodes(course, points, reached, first, [](const TrackPoint& point) { return point.z.value(); });
        const auto slopes = atNodes(course, points, reached, first,
                                    [](const TrackPoint& point) { return std::tan(point.banking.value()); });
        for (int node = 0; node < course.centre.size(); ++node) {
            course.profiles[node] = {splinePiece(course.centre, elevations, node),
                                     splinePiece(course.centre, slopes, node)};
            course.steepest = std::max(course.steepest, -course.crossSectionAt({node}).grade);
        }
        incline(course, course.line);
        incline(course, course.pitLine);
        findBridges(course);
    }
    course.land = Land(course);
}

GroundPoint roadAt(const Course& course, const Place& place) {
    const CrossSection section = course.crossSectionAt(place);
    const Vec2 tangent = direction(course.centre.tangentAt(place));
    const double stretching = std::max(1.0 - course.centre[place.node].curvature * place.offset, 0.2);
    const Vec2 gradient =
        rotated({(section.grade + section.twist * place.offset) / stretching, section.crossSlope}, tangent);
    return {section.heightAt(place.offset), direction(Vec3{-gradient.x, -gradient.y, 1.0})};
}

Place nearestPlace(const Course& course, Vec2 point, std::optional<double> elevation) {
    const auto distanceTo = [&](int node) {
        const Vec2 gap = course.centre[node].position - point;
        const double rise = elevation ? 2.0 * (course.profiles[node].elevation[0] - *elevation) : 0.0;
        return dot(gap, gap) + rise * rise;
    };
    int nearest = 0;
    for (int node = 1; node < course.centre.size(); ++node) {
        nearest = distanceTo(node) < distanceTo(nearest) ? node : nearest;
    }
    return course.centre.follow(point, nearest);
}

GroundPoint groundAt(const Course& course, Vec2 point, int fromNode) {
    const Place place = course.centre.follow(point, fromNode);
    const Widths widths = course.widthsAt(place);
    if (!course.isPastEnd(place) &&
        Range{-widths.right - vergeWidth, widths.left + vergeWidth}.contains(place.offset)) {
        return roadAt(course, place);
    }
    constexpr double nudge = 0.05;
    const double here = course.land.at(point).elevation;
    const auto fall = [&](Vec2 step) { return here - course.land.at(point + step).elevation; };
    return {here, direction(Vec3{fall({nudge, 0.0}), fall({0.0, nudge}), nudge})};
}

} // namespace pitbench
