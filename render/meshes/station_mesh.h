#pragma once

#include "model/sim/course/course.h"
#include "render/meshes/mesh.h"

namespace pitbench {

/// Canopy, pumps, tyre racks and kiosk, relative to the course's first node, for the scenery shader.
Mesh stationMesh(const Course& course);

} // namespace pitbench
