#pragma once

#include "render/meshes/mesh.h"

namespace pitbench {

/// The one normalised wheel: slot 0 sets its radius and slot 1 its width.
Mesh wheelMesh();

/// Covers the spokes at speed. Slot 0 sets its radius, and its data is the share of that radius.
Mesh blurDiscMesh();

/// A rotor of unit radius with its caliper, in the wheel's frame.
Mesh brakeMesh();

} // namespace pitbench
