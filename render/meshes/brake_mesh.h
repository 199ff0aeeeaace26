#pragma once

#include "render/meshes/mesh.h"

/// Both are in the wheel's frame, with x in metres and the rotor's radius as 1.
namespace pitbench {

Mesh rotorMesh();
Mesh caliperMesh();

} // namespace pitbench
