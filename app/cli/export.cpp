#include "app/cli/commands.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_saver.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench::cli {

namespace {

bool wantsJson(const std::string& format, const std::string& output) {
    return format.empty() ? hasExtension(output, ".json") : format == "json";
}

std::string valueIn(const std::string& setting) {
    return setting.substr(setting.find('=') + 1);
}

} // namespace

void refuseToReplace(const std::string& output, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        if (isSameFile(output, input) || isSameFile(output, valueIn(input))) {
            throw BadInput(output, "this file is also an input, and would be lost; write to another");
        }
    }
}

void writePreset(const Definition& definition, const std::string& format, const std::string& output) {
    if (hasExtension(output, ".csv") || hasExtension(output, ".tsv")) {
        throw BadInput(output, "a preset is written as YAML or JSON; name the file .yaml or .json");
    }
    const bool toStdout = output.empty() || output == "-";
    const Tree tree = presetTree(definition, toStdout ? "" : output);
    const std::string text = wantsJson(format, output) ? toJson(tree) : toYaml(tree);
    if (toStdout) {
        fmt::print("{}", text);
    } else {
        writeFile(output, text);
    }
}

int exportPreset(const ExportOptions& options) {
    const LoadedPreset preset = loadPreset(options.preset);
    applySettings(*preset.definition, options.settings);

    const bool json = wantsJson(options.format, options.output);
    const bool inPlace = isSameFile(preset.path, options.output) && !preset.text.empty() &&
                         json == hasExtension(preset.path, ".json");
    refuseToReplace(options.output, options.settings);
    if (!inPlace) {
        refuseToReplace(options.output, {preset.path.string()});
        writePreset(*preset.definition, options.format, options.output);
        return 0;
    }
    Origin origin{preset.text, preset.path};
    std::ranges::transform(options.settings, std::back_inserter(origin.knownFiles), valueIn);
    if (const std::string warning = savePreset(*preset.definition, options.output, origin).warning();
        !warning.empty()) {
        fmt::print(stderr, "{}: {}\n", options.output, warning);
    }
    return 0;
}

} // namespace pitbench::cli
