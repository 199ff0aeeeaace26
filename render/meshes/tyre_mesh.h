#pragma once

#include "render/meshes/mesh.h"

namespace pitbench {

/// The one normalised tyre, with its five morph slots. A vertex's data is its place in the maps, its height
/// from bead (0) to tread (1), and its place across the width.
Mesh tyreMesh(int segments);

enum class TyrePart { Tread, Sidewalls };

/// Each part has a shader of its own, because a software renderer runs both sides of a branch.
Mesh partOf(Mesh tyre, TyrePart part);

} // namespace pitbench
