#pragma once

#include "model/sim/course/course.h"
#include "render/meshes/mesh.h"

namespace pitbench {

// In plan, all are relative to the course's first node, so that far-off survey coordinates lose no precision.

/// On the road's plane, this far to the left of a node.
QVector3D beside(const Course& course, int node, double offset);

/// The ground's shader reads a vertex's surface from the length of its normal.
inline QVector3D groundNormal(const QVector3D& up, Surface surface) {
    return (1.0F + static_cast<float>(surface)) * up;
}

/// The nodes at which the road's meshes have a row of vertices. A circuit's last is its first again.
std::vector<int> roadRows(const Course& course);

Mesh roadMesh(const Course& course, const std::vector<int>& rows);
Mesh vergeMesh(const Course& course, const std::vector<int>& rows);
Mesh markingsMesh(const Course& course);

} // namespace pitbench
