#pragma once

#include "model/formats/preset_loader.h"

namespace pitbench {

/// Reads YAML into a valid definition, or throws BadInput with every problem and where it is. A key that
/// is left out comes from the preset named by `base`, or else takes its default.
std::unique_ptr<Definition> readPreset(std::string_view text, const std::filesystem::path& source,
                                       const LoadContext& context = {});

} // namespace pitbench
