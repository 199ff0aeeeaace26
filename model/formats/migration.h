#pragma once

#include "model/schema/tree.h"

#include <filesystem>

namespace pitbench {

inline constexpr std::string_view savedCarKind = "saved-car";
inline constexpr std::string_view keptRunKind = "kept-run";

/// Brings a parsed file of any released version up to the present one, a version at a time. A preset that is
/// written out inside it may have a version of its own. Throws BadInput for a version that this build does
/// not read, since nothing else in such a file can be judged.
void migrate(Tree& root, const std::filesystem::path& source);

} // namespace pitbench
