#pragma once

#include "model/sim/course/course.h"
#include "render/meshes/mesh.h"

namespace pitbench {

// All are relative to the course's first node, so that far-off survey coordinates lose no precision.

/// The point this far to the left of a node.
QVector3D beside(const Course& course, int node, double offset, double height = 0.0);

/// For the road shader. A vertex's data is its distance outside the edge, its distance along the lap, the
/// kerb's share (at the edges) or the distance from the racing line (between them), and its offset.
Mesh roadMesh(const Course& course);

/// Trees and the start gantry, for the scenery shader.
Mesh sceneryMesh(const Course& course);

} // namespace pitbench
