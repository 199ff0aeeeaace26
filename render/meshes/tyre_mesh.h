#pragma once

#include "render/meshes/mesh.h"

namespace pitbench {

/// The one normalised tyre, with its five morph slots. A vertex's data is its turn round the axle, its
/// height from bead (0) to tread (1), and its place across the width.
Mesh tyreMesh(int segments);

} // namespace pitbench
