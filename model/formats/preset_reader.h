#pragma once

#include "model/formats/preset_loader.h"

namespace pitbench {

enum class Reading {
    RecipeOnly, ///< It opens no other file, and gives no definition.
    Whole,
};

/// Reads YAML of any released version, or throws BadInput with every problem and where it is. A key that is
/// left out comes from the preset named by `base`, or else takes its default.
LoadedPreset readPresetText(std::string text, const std::filesystem::path& source, const LoadContext& context,
                            Reading reading);

/// Only the valid definition.
std::unique_ptr<Definition> readPreset(std::string_view text, const std::filesystem::path& source,
                                       const LoadContext& context = {});

/// From a tree that has been migrated.
std::unique_ptr<Definition> readPreset(const Tree& root, const std::filesystem::path& source,
                                       const LoadContext& context);

} // namespace pitbench
