#pragma once

#include "render/meshes/car_mesh.h"

namespace pitbench {

/// In the body's frame, in metres.
struct ChassisPose {
    std::array<QVector3D, wheelCount> hubs{};
    std::array<bool, wheelCount> driven{};
    double tankAt = 0.0;
    double tankVolume = 0.0;
    double fuelShare = 0.0;
};

/// What the see-through view shows inside the body, for the solid shader. Every pose has as many vertices.
Mesh chassisMesh(const CarShape& shape, const ChassisPose& pose);

} // namespace pitbench
