#pragma once

#include "model/sim/parameters.h"
#include "render/meshes/mesh.h"

namespace pitbench {

/// A body's dimensions in metres, with x forward from the front axle and z up from the ground.
struct CarShape {
    double wheelbase = 0.0;
    double halfWidth = 0.0;
    double height = 0.0;
    double frontRadius = 0.0;
    double rearRadius = 0.0;
    double tyreWidth = 0.0;
    bool winged = false;

    static CarShape of(const Parameters& p);

    bool hatchback() const { return height > 0.55 * wheelbase && height > 1.4; }
    double nose() const { return 0.33 * wheelbase; }
    double tail() const { return -wheelbase * (hatchback() ? 1.25 : 1.34); }
    double belt() const { return std::max(2.0 * std::max(frontRadius, rearRadius) + 0.18, 0.63 * height); }

    bool operator==(const CarShape&) const = default;
};

/// For the body shader. A vertex's data is its part (0 shell, 1 cabin, 2 black trim, 3 painted trim, 4 bright
/// trim), its place from the cabin's back to its front, and from the cabin's side to its top. Less detail
/// than 1 gives fewer triangles.
Mesh carMesh(const CarShape& shape, double detail);

} // namespace pitbench
