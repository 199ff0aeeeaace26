#include "model/sim/course/path.h"

#include <algorithm>

namespace pitbench {

Path::Path(const std::vector<Vec2>& points, bool closed)
    : size_(static_cast<int>(points.size())), closed_(closed) {
    const auto curvatureAt = [&](int i) {
        return curvatureThrough(points[wrapped(i - 1)], points[wrapped(i)], points[wrapped(i + 1)]);
    };
    // A spline's curvature ripples between its control points, on a scale that a car does not feel.
    const auto smoothCurvature = [&](int i) {
        return 0.25 * (curvatureAt(i - 1) + 2.0 * curvatureAt(i) + curvatureAt(i + 1));
    };
    nodes_.reserve(points.size());
    for (int i = 0; i < size_; ++i) {
        const Vec2 before = points[wrapped(i - 1)];
        const Vec2 after = points[wrapped(i + 1)];
        const bool isEnd = !closed && i + 1 == size_;
        const double curvature = smoothCurvature(i);
        nodes_.push_back({points[i],
                          direction(after - before),
                          curvature,
                          norm((isEnd ? before : after) - points[i]),
                          {static_cast<float>(curvature)}});
    }
}

[[gnu::flatten]] Place Path::follow(Vec2 point, int fromNode) const {
    const auto past = [&](int index) { return dot(point - (*this)[index].position, (*this)[index].tangent); };
    constexpr int furthest = 16; // at the centre of a circle every node is as near as the next
    int index = fromNode;
    for (int moved = 0; moved < furthest && past(index + 1) >= 0.0; ++moved) {
        index = wrapped(index + 1);
    }
    for (int moved = 0; moved < furthest && past(index) < 0.0; ++moved) {
        index = wrapped(index - 1);
    }
    index = closed_ ? index : std::min(index, size_ - 2);
    const Node& node = nodes_[index];
    const double fraction = std::clamp(past(index) / std::max(past(index) - past(index + 1), 1e-9), 0.0, 1.0);
    const double fromChord =
        cross((*this)[index + 1].position - node.position, point - node.position) / node.length;
    const double sagitta = 0.5 * node.curvature * node.length * node.length * fraction * (1.0 - fraction);
    return {index, fraction, fromChord + sagitta};
}

Place Path::nearest(Vec2 point) const {
    const auto closest = std::ranges::min_element(
        nodes_, {}, [&](const Node& node) { return dot(node.position - point, node.position - point); });
    return follow(point, static_cast<int>(closest - nodes_.begin()));
}

double Path::curvatureAhead(const Place& place, double distance) const {
    const double ahead = std::min(place.fraction + distance / nodes_[place.node].length, 16.0);
    const int whole = static_cast<int>(ahead);
    const double here = (*this)[place.node + whole].incline.geodesic;
    return here + (ahead - whole) * ((*this)[place.node + whole + 1].incline.geodesic - here);
}

} // namespace pitbench
