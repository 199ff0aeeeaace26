#include "app/cli/commands.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_saver.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"

#include <fmt/core.h>

namespace pitbench::cli {

int exportPreset(const ExportOptions& options) {
    const LoadedPreset preset = loadPreset(options.preset);
    Definition& definition = *preset.definition;
    applySettings(definition, options.settings);

    const bool json =
        options.format.empty() ? hasExtension(options.output, ".json") : options.format == "json";
    std::error_code ignored;
    if (!json && !preset.text.empty() && std::filesystem::equivalent(preset.path, options.output, ignored)) {
        if (const Saved saved = savePreset(definition, options.output, preset.text); !saved.backup.empty()) {
            fmt::print(stderr, "{}: its layout could not be kept; the old file is {}\n", options.output,
                       saved.backup.string());
        }
        return 0;
    }
    const std::string text = json ? toJson(presetTree(definition)) : toYaml(definition);
    if (options.output.empty() || options.output == "-") {
        fmt::print("{}", text);
    } else {
        writeFile(options.output, text);
    }
    return 0;
}

} // namespace pitbench::cli
