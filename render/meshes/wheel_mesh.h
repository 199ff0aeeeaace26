#pragma once

#include "render/meshes/mesh.h"

namespace pitbench {

/// The one normalised wheel: slot 0 sets its radius and slot 1 its width. Less detail gives fewer triangles.
Mesh wheelMesh(double detail = 1.0);

/// Covers the spokes at speed. Slot 0 sets its radius.
Mesh blurDiscMesh();

} // namespace pitbench
