#pragma once

#include "render/maps/bake.h"

#include <filesystem>

namespace pitbench {

/// The wheel and tyre as binary glTF, in metres about the hub, with y up and the outer face towards −x. The
/// tyre has its three contact morphs twice: at the ground only, and all round. Throws BadInput.
void exportGlb(const Tyre& tyre, const BakeOrder& order, const std::filesystem::path& path);

} // namespace pitbench
