#include "model/formats/bundled.h"

#include "model/units/text.h"

#include <algorithm>
#include <array>

namespace pitbench {

std::span<const BundledPreset> bundledPresets() {
    static constexpr auto presets = std::to_array<BundledPreset>({
#include "bundled_presets.inc"
    });
    return presets;
}

const BundledPreset* findBundled(std::string_view name) {
    const auto presets = bundledPresets();
    const auto found = std::ranges::find_if(
        presets, [&](const BundledPreset& preset) { return sameLetters(preset.name, name); });
    return found == presets.end() ? nullptr : &*found;
}

} // namespace pitbench
