#pragma once

#include "model/formats/yaml_patch.h"

namespace pitbench {

struct Saved {
    std::string text;
    bool keptLayout = true;
    std::filesystem::path backup; ///< Of the file that was replaced, when its layout could not be kept.

    /// What the user should know, if anything.
    std::string warning() const;
};

/// Writes atomically, as JSON for a .json path. Given where the preset came from, it changes only the
/// values that differ. Throws BadInput.
Saved savePreset(const Definition& definition, const std::filesystem::path& path, const Origin& origin = {});

} // namespace pitbench
