#pragma once

#include <span>
#include <string_view>

namespace pitbench {

/// A preset compiled into the program. Names are unique across kinds.
struct BundledPreset {
    std::string_view kind;
    std::string_view name;
    std::string_view text;
};

std::span<const BundledPreset> bundledPresets();

/// In any letter case; null when there is none.
const BundledPreset* findBundled(std::string_view name);

} // namespace pitbench
