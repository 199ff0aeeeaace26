#pragma once

#include "model/sim/course/course.h"
#include "render/meshes/mesh.h"

namespace pitbench {

// All are relative to the course's first node, so that far-off survey coordinates lose no precision.

/// The point this far to the left of a node.
QVector3D beside(const Course& course, int node, double offset, double height = 0.0);

// Each is for the shader of its name, which says what a vertex's data means.
Mesh roadMesh(const Course& course);
Mesh vergeMesh(const Course& course);
Mesh markingsMesh(const Course& course);
Mesh treeMesh(const Course& course);

/// Over the start line, for the scenery shader.
Mesh gantryMesh(const Course& course);

/// The ground under everything, which stays centred on the car.
Mesh fieldMesh();

} // namespace pitbench
