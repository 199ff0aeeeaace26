#pragma once

#include "model/defs/scenario.h"
#include "render/maps/bake.h"

#include <filesystem>

namespace pitbench {

/// Writes albedo.png, normal.png and mask.png in the folder, which it makes. Throws BadInput, before it
/// writes anything, if that would replace one of the tyre's own images or anything but an untouched export.
void exportMaps(const Tyre& tyre, const BakeOrder& order, const std::filesystem::path& folder);

/// Whether exportMaps() would replace anything there.
bool holdsMaps(const std::filesystem::path& folder);

/// A pack with the maps of both axles' tyres, new. Throws BadInput.
void exportPack(const Scenario& scenario, const std::filesystem::path& folder,
                QSize pixels = BakeOrder().pixels, const Progress& progress = {});

} // namespace pitbench
