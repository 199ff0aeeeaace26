#pragma once

#include "model/schema/definition.h"

#include <filesystem>

namespace pitbench {

struct Saved {
    std::string text;
    std::filesystem::path backup; ///< Set when the old file's layout could not be kept, so the file was.
};

/// Writes atomically, as JSON for a .json path. Given the text that the preset was loaded from, it changes
/// only the values that differ. Throws BadInput.
Saved savePreset(const Definition& definition, const std::filesystem::path& path,
                 std::string_view original = {});

} // namespace pitbench
