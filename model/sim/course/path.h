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

/// How a line lies on a road that climbs and banks. Each slope is the upward part of a unit vector.
struct Incline {
    float geodesic = 0.0F; ///< Curvature within the road's surface.
    float normal = 0.0F;   ///< Curvature out of it: positive in a dip.
    float along = 0.0F;
    float across = 0.0F;  ///< Positive where the left is higher.
    float upright = 1.0F; ///< Of the road's normal.
};

/// A line on the ground, as seen from above.
class Path {
public:
    struct Node {
        Vec2 position;
        Vec2 tangent;
        double curvature = 0.0;
        double length = 0.0; ///< To the next node.
        Incline incline{};
    };

    Path() = default;
    Path(const std::vector<Vec2>& points, bool closed);

    int size() const { return size_; }

    bool isClosed() const { return closed_; }

    /// For any index within one lap either side. Past its ends, an open path repeats them.
    int wrapped(int index) const {
        if (index >= 0 && index < size_) [[likely]] {
            return index;
        }
        if (!closed_) {
            return index < 0 ? 0 : size_ - 1;
        }
        return index < 0 ? index + size_ : index - size_;
    }
    void setIncline(int index, const Incline& incline) { nodes_[index].incline = incline; }
    const Node& operator[](int index) const { return nodes_[wrapped(index)]; }

    /// Walks from the node that the point was last beside, so it stays on its own stretch where the path
    /// crosses or runs close to itself.
    Place follow(Vec2 point, int fromNode) const;

    /// Searches the whole path.
    Place nearest(Vec2 point) const;

    Vec2 tangentAt(const Place& place) const {
        return (1.0 - place.fraction) * nodes_[place.node].tangent +
               place.fraction * (*this)[place.node + 1].tangent;
    }

    /// Within the road's surface.
    double curvatureAhead(const Place& place, double distance) const;

private:
    std::vector<Node> nodes_;
    int size_ = 0;
    bool closed_ = true;
};

} // namespace pitbench
