#pragma once

#include "model/sim/course/course.h"
#include "render/meshes/mesh.h"

namespace pitbench {

/// Gantries, bridges and a stage's marker posts, for the scenery shader.
Mesh roadsideMesh(const Course& course);

} // namespace pitbench
