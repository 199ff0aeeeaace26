#include "model/sim/course/land.h"

#include "model/sim/course/course.h"

namespace pitbench {
namespace {

/// From about −1 to 1, with crests some hundreds of metres apart.
double rolling(Vec2 at) {
    const double warp = 90.0 * std::sin(at.y / 171.0 + 1.0);
    return 0.55 * std::sin((at.x + warp) / 203.0 + 2.0) * std::cos(at.y / 247.0) +
           0.3 * std::sin(at.x / 83.0 - at.y / 121.0) + 0.15 * std::sin((at.y + warp) / 41.0 + at.x / 67.0);
}

} // namespace

Land::Land(const Course& course) {
    Vec2 middle;
    Range heights{HUGE_VAL, -HUGE_VAL};
    for (int node = 0; node < course.centre.size(); ++node) {
        if (!course.segments[node].isBridge) {
            const CrossSection section = course.crossSectionAt({node});
            sources_.push_back({course.centre[node].position, course.centre[node].tangent, section.elevation,
                                section.grade, section.crossSlope, course.edgeOffset(node, -1) - vergeWidth,
                                course.edgeOffset(node, 1) + vergeWidth, node});
            middle = middle + course.centre[node].position;
            heights = {std::min(heights.min, section.elevation), std::max(heights.max, section.elevation)};
        }
    }
    if (sources_.empty()) {
        sources_.push_back({course.centre[0].position, course.centre[0].tangent});
        return;
    }
    const auto count = static_cast<double>(sources_.size());
    middle = (1.0 / count) * middle;
    hills_ = std::min(9.0 * std::sqrt(heights.max - heights.min), 130.0);

    // Least squares, with a ridge that leaves the land level across a straight road.
    double xx = 400.0 * count;
    double yy = xx;
    double xy = 0.0;
    Vec2 moment;
    for (const Source& source : sources_) {
        const Vec2 at = source.position - middle;
        xx += at.x * at.x;
        yy += at.y * at.y;
        xy += at.x * at.y;
        moment = moment + (source.elevation - heights.min) * at;
    }
    trend_ = (1.0 / (xx * yy - xy * xy)) * Vec2{yy * moment.x - xy * moment.y, xx * moment.y - xy * moment.x};
}

Land::Point Land::at(Vec2 point) const {
    constexpr std::size_t chunk = 32; // from afar, its middle node stands for them all
    constexpr double afar = 170.0;
    double weights = 0.0;
    double elevation = 0.0;
    double remoteness = 0.0;
    Point nearest{.distance = HUGE_VAL};
    const auto add = [&](const Source& source, double count) {
        const Vec2 local = unrotated(point - source.position, source.tangent);
        const Vec2 onRoad{std::clamp(local.x, -3.0, 3.0), std::clamp(local.y, source.right, source.left)};
        const double square = local.x * local.x + (local.y - onRoad.y) * (local.y - onRoad.y);
        const double weight = count / ((square + 1.0) * (square + 1.0));
        const Vec2 away = local - onRoad;
        weights += weight;
        elevation += weight * (source.elevation + source.grade * onRoad.x + source.crossSlope * onRoad.y +
                               dot(trend_, rotated(away, source.tangent)) / (1.0 + square / 1.5e6));
        remoteness += weight * dot(away, away);
        nearest = square < nearest.distance ? Point{0.0, square, source.node} : nearest;
    };
    for (std::size_t first = 0; first < sources_.size(); first += chunk) {
        const std::size_t end = std::min(first + chunk, sources_.size());
        const Source& middle = sources_[(first + end) / 2];
        if (const Vec2 gap = point - middle.position; dot(gap, gap) > afar * afar) {
            add(middle, static_cast<double>(end - first));
            continue;
        }
        for (std::size_t i = first; i < end; ++i) {
            add(sources_[i], 1.0);
        }
    }
    const double rise = remoteness / (remoteness + 330.0 * 330.0 * weights);
    return {elevation / weights + hills_ * rise * (0.6 + 1.2 * rolling(point - sources_.front().position)),
            std::sqrt(nearest.distance), nearest.node};
}

} // namespace pitbench
