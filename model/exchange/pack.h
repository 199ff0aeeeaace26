#pragma once

#include "model/defs/scenario.h"

#include <filesystem>

namespace pitbench {

/// Writes a tyre's baked maps into a folder.
using BakeMaps = std::function<void(const Tyre&, const TyreSize&, const std::filesystem::path& folder)>;

/// Writes a folder that holds the scenario and all that it uses, a file for each preset, and names nothing
/// outside itself. The folder appears whole or not at all, and replaces only an untouched pack. Throws
/// BadInput.
void writePack(const Scenario& scenario, const std::filesystem::path& folder, const BakeMaps& bake = {});

} // namespace pitbench
