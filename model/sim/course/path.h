#pragma once

#include "model/sim/course/vec2.h"

#include <vector>

namespace pitbench {

/// Where a point is beside a path.
struct Place {
    int node = 0;
    double fraction = 0.0; ///< Of the way to the next node.
    double offset = 0.0;   ///< To the left.
};

/// A closed line on the ground.
class Path {
public:
    struct Node {
        Vec2 position;
        Vec2 tangent;
        double curvature = 0.0;
        double length = 0.0; ///< To the next node.
    };

    Path() = default;
    explicit Path(const std::vector<Vec2>& points);

    int size() const { return size_; }

    /// For any index within one lap either side.
    int wrapped(int index) const {
        if (index < 0) {
            return index + size_;
        }
        return index >= size_ ? index - size_ : index;
    }
    const Node& operator[](int index) const { return nodes_[wrapped(index)]; }

    /// Walks from the node that the point was last beside, so it stays on its own stretch where the path
    /// crosses or runs close to itself.
    Place follow(Vec2 point, int fromNode) const;

    /// Searches the whole path.
    Place nearest(Vec2 point) const;

    Vec2 tangentAt(const Place& place) const;
    double curvatureAhead(const Place& place, double distance) const;

private:
    std::vector<Node> nodes_;
    int size_ = 0;
};

} // namespace pitbench
