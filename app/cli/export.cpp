#include "model/exchange/export.h"

#include "app/cli/commands.h"
#include "app/cli/graphics.h"
#include "model/defs/kinds.h"
#include "model/exchange/json_schema.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_saver.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench::cli {

namespace {

bool wantsJson(const std::string& format, const std::string& output) {
    return format.empty() ? hasExtension(output, ".json") : format == "json";
}

std::string valueIn(const std::string& setting) {
    return setting.substr(setting.find('=') + 1);
}

void writeOut(const std::string& output, const std::string& text) {
    if (isStdout(output)) {
        fmt::print("{}", text);
    } else {
        writeFile(output, text);
    }
}

void exportForeign(const LoadedPreset& preset, const ExportOptions& options) {
    refuseToReplace(options.output, {preset.path.string()});
    const Exported exported = exportAs(formatOf(options), *preset.definition, sizeOf(options.look));
    writeOut(options.output, exported.text);
    if (exported.report) {
        fmt::print(isStdout(options.output) ? stderr : stdout, "{}", exported.report->text());
    }
}

} // namespace

bool isStdout(const std::string& output) {
    return output.empty() || output == "-";
}

std::string formatOf(const ExportOptions& options) {
    for (const std::string format : {"json", "tir", "table", "csv", "glb"}) {
        if (options.format.empty() && hasExtension(options.output, '.' + format)) {
            return format;
        }
    }
    return options.format.empty() ? "yaml" : options.format;
}

int writeSchema(const std::string& kind, const std::string& output) {
    try {
        writeOut(output, jsonSchema(makeDefinition(kind)->schema()));
    } catch (const BadValue& error) {
        throw BadInput("schema", error.what());
    }
    return 0;
}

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
    const Tree tree = presetTree(definition, isStdout(output) ? "" : output);
    writeOut(output, wantsJson(format, output) ? toJson(tree) : toYaml(tree));
}

int exportPreset(const ExportOptions& options) {
    const LoadedPreset preset = loadPreset(options.preset);
    applySettings(*preset.definition, options.settings);
    refuseToReplace(options.output, options.settings);
    if (const std::string format = formatOf(options); format != "yaml" && format != "json") {
        exportForeign(preset, options);
        return 0;
    }

    const bool json = wantsJson(options.format, options.output);
    const bool inPlace = isSameFile(preset.path, options.output) && !preset.text.empty() &&
                         json == hasExtension(preset.path, ".json");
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
