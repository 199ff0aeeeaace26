// Where commands write, and what they must not write over.
#include "app/cli/commands.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench::cli {

std::string valueIn(const std::string& setting) {
    return setting.substr(setting.find('=') + 1);
}

void warn(const std::string& message) {
    fmt::print(stderr, "{}\n", message);
}

bool isStdout(const std::string& output) {
    return output.empty() || output == "-";
}

void writeOut(const std::string& output, const std::string& text) {
    if (isStdout(output)) {
        fmt::print("{}", text);
    } else {
        writeFile(output, text);
    }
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
    const bool json = format.empty() ? hasExtension(output, ".json") : format == "json";
    writeOut(output, json ? toJson(tree) : toYaml(tree));
}

} // namespace pitbench::cli
