#include "app/cli/commands.h"
#include "model/defs/kinds.h"
#include "model/formats/bundled.h"
#include "model/formats/preset_loader.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench::cli {

int listPresets(const std::string& kind) {
    const bool plural = kind.ends_with('s');
    const auto kinds =
        kind.empty()
            ? presetKinds()
            : std::vector{makeDefinition(kind.substr(0, kind.size() - (plural ? 1 : 0)))->schema().kind};
    for (const std::string& wanted : kinds) {
        for (const BundledPreset& preset : bundledPresets()) {
            if (preset.kind == wanted) {
                fmt::print("{:<10}{:<19} {}\n", preset.kind, preset.name,
                           trimmed(loadPreset(std::string(preset.name)).definition->notes));
            }
        }
    }
    return 0;
}

} // namespace pitbench::cli
