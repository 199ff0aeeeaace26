#pragma once

#include "model/formats/yaml_patch.h"

namespace pitbench {

struct Saved {
    Recipe recipe; ///< As it was written.
    std::string text{};
    bool keptLayout = true;
    std::filesystem::path backup{}; ///< Of the file that was replaced, when its layout could not be kept.

    /// What the user should know, if anything.
    std::string warning() const;
};

/// Writes atomically, as JSON for a .json path. Given where the recipe came from, it changes only what
/// differs. A preset that takes the place of one that it is made from takes that one in. Throws BadInput.
Saved savePreset(Recipe recipe, const std::filesystem::path& path, const Origin& origin = {});

/// Every value, so that it needs no other file.
Saved savePreset(const Definition& definition, const std::filesystem::path& path);

} // namespace pitbench
