#pragma once

#include "model/sim/course/course.h"
#include "render/meshes/mesh.h"

namespace pitbench {

/// The land out to the horizon. It shares the outer vertices of the verges on these rows, so it has no seam.
Mesh landMesh(const Course& course, const std::vector<int>& rows);

/// Woods, each tree with its foot on a triangle of the land.
Mesh treeMesh(const Course& course, const Mesh& land);

/// Level asphalt to the horizon, around the origin.
Mesh openAsphaltMesh();

} // namespace pitbench
