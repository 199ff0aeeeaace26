#include "model/sim/course/lay_by.h"

#include <algorithm>

namespace pitbench {
namespace {

/// 1 up to `near`, easing to 0 at `far`.
double fade(double distance, double near, double far) {
    const double t = std::clamp((far - distance) / (far - near), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

} // namespace

void addLayBy(Course& course, const Station::Area& area) {
    const double lap = course.length();
    const double side = area.side == Station::Side::Left ? 1.0 : -1.0;
    const double halfLength = std::min(0.5 * area.length.value(), lap / 16.0);
    const double taperEnd = halfLength + std::min(area.approach.value(), lap / 8.0);
    const double reach = taperEnd + std::min(100.0, lap / 8.0);
    const int nodes = course.finish - course.start;
    const int middle =
        course.start +
        (nodes + static_cast<int>(std::lround(std::remainder(area.distance.value(), lap) / course.spacing))) %
            nodes;
    const auto edge = [&](int node) -> double& {
        return side > 0.0 ? course.widths[node].left : course.widths[node].right;
    };
    course.layBy = {middle, side, halfLength, edge(middle), edge(middle) + area.width.value(), reach};

    // The car first crosses to the station's side of the track, then follows the taper.
    std::vector<Vec2> points;
    for (int node = 0; node < course.centre.size(); ++node) {
        const double away = std::abs(course.pastLayBy(node));
        points.push_back(course.line[node].position);
        if (away >= reach) {
            continue;
        }
        const Vec2 outward =
            side * leftOf(direction(course.centre[node + 2].position - course.centre[node - 2].position));
        const double online = dot(outward, points.back() - course.centre[node].position);
        const double nearEdge = std::max(edge(node) - std::min(course.clearance, 2.0),
                                         0.5 * (course.widths[node].left - course.widths[node].right) * side);
        const double inside = fade(away, halfLength, taperEnd);
        const double offset = std::lerp(std::lerp(online, nearEdge, fade(away, 0.7 * taperEnd, reach)),
                                        0.5 * (course.layBy.inner + course.layBy.outer), inside);
        points.back() = points.back() + (offset - online) * outward;
        edge(node) = std::max(edge(node), std::lerp(edge(node), course.layBy.outer, inside));
    }
    course.pitLine = Path(points, course.centre.isClosed());
}

bool inServiceArea(const Course& course, Vec2 point) {
    const LayBy& layBy = course.layBy;
    if (norm(point - course.centre[layBy.node].position) > layBy.halfLength + layBy.outer) {
        return false;
    }
    const Place place = course.centre.follow(point, layBy.node);
    return std::abs(course.pastLayBy(place.node + place.fraction)) <= layBy.halfLength &&
           Range{layBy.inner, layBy.outer}.contains(layBy.side * place.offset);
}

} // namespace pitbench
