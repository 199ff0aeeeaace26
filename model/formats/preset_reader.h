#pragma once

#include "model/formats/preset_loader.h"

namespace pitbench {

inline constexpr std::string_view savedCarKind = "saved-car";

/// Reads YAML into a valid definition, or throws BadInput with every problem and where it is. A key that
/// is left out comes from the preset named by `base`, or else takes its default.
std::unique_ptr<Definition> readPreset(std::string_view text, const std::filesystem::path& source,
                                       const LoadContext& context = {});

std::unique_ptr<Definition> readPreset(const Tree& root, const std::filesystem::path& source,
                                       const LoadContext& context);

/// Throws BadInput unless this build reads that version. Nothing else in a newer file can be judged.
void checkVersion(const Tree& version, const std::string& source);

} // namespace pitbench
