#pragma once

#include "model/sim/course/vec2.h"

#include <vector>

namespace pitbench {

struct Course;

/// The ground around a road, which meets every verge and rises into hills further off. Each node of the road
/// proposes a height, and those are blended by inverse distance, after Shepard.
class Land {
public:
    struct Point {
        double elevation = 0.0;
        double distance = 0.0; ///< From the nearest verge; exact within about 100 m of it.
        int node = 0;          ///< That verge's.
    };

    Land() = default;
    explicit Land(const Course& course);

    Point at(Vec2 point) const;

private:
    struct Source {
        Vec2 position, tangent;
        double elevation = 0.0, grade = 0.0, crossSlope = 0.0;
        double right = 0.0, left = 0.0; ///< Offsets of the verges' outer edges.
        int node = 0;
    };

    std::vector<Source> sources_; ///< Every node but those of bridges.
    Vec2 trend_;                  ///< The slope of the plane that fits the road best.
    double hills_ = 0.0;          ///< Their height.
};

} // namespace pitbench
