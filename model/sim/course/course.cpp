#include "model/sim/course/course.h"

#include "model/sim/course/lay_by.h"
#include "model/sim/course/racing_line.h"

#include <boost/math/interpolators/catmull_rom.hpp>

#include <array>

namespace pitbench {
namespace {

constexpr double nodeSpacing = 2.5;

struct Sample {
    Vec2 position;
    Widths widths;
};

Sample between(const Sample& a, const Sample& b, double fraction) {
    return {a.position + fraction * (b.position - a.position),
            {std::lerp(a.widths.right, b.widths.right, fraction),
             std::lerp(a.widths.left, b.widths.left, fraction)}};
}

/// The centre line about every metre, ending where it began. A centripetal spline makes no loops where
/// the points are unevenly spaced.
std::vector<Sample> denseLoop(const std::vector<TrackPoint>& points) {
    using Point = std::array<double, 2>;
    std::vector<Point> controls;
    std::vector<Sample> given;
    for (const TrackPoint& point : points) {
        controls.push_back({point.x.value(), point.y.value()});
        given.push_back({{point.x.value(), point.y.value()}, {point.right.value(), point.left.value()}});
    }
    given.push_back(given.front());
    const boost::math::catmull_rom<Point> spline(std::move(controls), true);

    std::vector<Sample> dense;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const int pieces = 1 + static_cast<int>(norm(given[i + 1].position - given[i].position));
        for (int piece = 0; piece < pieces; ++piece) {
            const double fraction = static_cast<double>(piece) / pieces;
            const Point at =
                spline(std::lerp(spline.parameter_at_point(i), spline.parameter_at_point(i + 1), fraction));
            dense.push_back({{at[0], at[1]}, between(given[i], given[i + 1], fraction).widths});
        }
    }
    dense.push_back(dense.front());
    return dense;
}

} // namespace

Course layOut(const Track& track, double clearance, const Station::Area& area) {
    const std::vector<Sample> dense = denseLoop(track.distinctPoints());
    std::vector<double> distances{0.0};
    for (std::size_t i = 1; i < dense.size(); ++i) {
        distances.push_back(distances.back() + norm(dense[i].position - dense[i - 1].position));
    }
    const int count =
        coarsestStride * std::max(static_cast<int>(distances.back() / nodeSpacing / coarsestStride), 8);

    Course course;
    course.spacing = distances.back() / count;
    course.clearance = clearance;
    std::vector<Vec2> centre;
    std::size_t piece = 0;
    for (int node = 0; node < count; ++node) {
        const double distance = node * course.spacing;
        while (distances[piece + 1] <= distance) {
            ++piece;
        }
        const Sample sample =
            between(dense[piece], dense[piece + 1],
                    (distance - distances[piece]) / (distances[piece + 1] - distances[piece]));
        centre.push_back(sample.position);
        course.widths.push_back(sample.widths);
    }
    course.centre = Path(centre);
    course.line = Path(racingLine(course));
    addLayBy(course, area);
    return course;
}

} // namespace pitbench
