#pragma once

#include "model/analysis/progress.h"
#include "model/schema/tree.h"

#include <optional>

namespace pitbench {

inline constexpr int deepestNesting = 64;
inline constexpr std::size_t mostNodes = 1'500'000; ///< Counting each use of an alias in full.

/// One YAML document, with positions that do not count a byte-order mark. Throws BadInput.
Tree parseYaml(std::string_view text, const std::string& source, const Progress& progress = {});

/// The byte after a quoted scalar, or after a plain one that fits on its line.
std::optional<std::size_t> scalarEnd(std::string_view text, const Tree& scalar);

} // namespace pitbench
