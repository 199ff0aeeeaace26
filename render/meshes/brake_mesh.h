#pragma once

#include "render/meshes/mesh.h"

/// Both are in the wheel's frame, with x in metres and the rotor's radius as 1. Less detail than 1 gives
/// fewer triangles.
namespace pitbench {

Mesh rotorMesh(double detail);
Mesh caliperMesh(double detail);

} // namespace pitbench
