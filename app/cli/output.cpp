#include "app/cli/output.h"

#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
#include "model/formats/read_listener.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <cstring>
#include <set>

namespace pitbench::cli {
namespace {

namespace fs = std::filesystem;

/// By their paths with links followed.
struct Ledger {
    std::set<fs::path> read;
    std::set<fs::path> claimed;
    std::set<std::string> said;
};

Ledger& ledger() {
    static Ledger files;
    return files;
}

fs::path followed(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

void checkExtension(const std::string& output, std::string_view format) {
    const std::string extension = lowerCase(fs::path(output).extension().string());
    const bool yaml = extension == ".yaml" || extension == ".yml"; // JSON is YAML too
    const bool suits = extension == fmt::format(".{}", format) ||
                       (yaml && (format == "yaml" || format == "json")) ||
                       (format == "png" && (extension == ".jpg" || extension == ".jpeg"));
    if (!suits && extension.find_first_not_of(".0123456789") != std::string::npos) {
        throw BadInput(output, fmt::format("this is written as {}, and not as {}; name the file .{}",
                                           upperCase(format), cited(extension), format));
    }
}

/// Empty if the file is no preset or saved car.
std::string kindOfFile(const std::string& file) {
    std::string text;
    std::error_code ignored;
    try {
        text = isTableFile(file) || !fs::exists(file, ignored) ? "" : readFile(file);
        const Tree root = text.empty() ? Tree() : parseYaml(text, file);
        return root.find("kind") != nullptr && root.find("version") != nullptr
                   ? lowerCase(root.find("kind")->text)
                   : "";
    } catch (const BadInput&) {
        // A preset with a mistake in it is still someone's work.
        for (const std::string_view line : split(text, '\n')) {
            if (line.starts_with("kind:")) {
                return lowerCase(trimmed(line.substr(5, line.find('#') - 5)));
            }
        }
        return "";
    }
}

} // namespace

void watchInputs() {
    listenToReads({.read = [](const fs::path& path) { ledger().read.insert(followed(path)); },
                   .noted =
                       [](const std::string& note) {
                           if (ledger().said.insert(note).second) {
                               warn(note);
                           }
                       }});
}

void protectImages(const Definition& definition) {
    for (const Field& field : definition.schema().fields) {
        if (const std::string image = field.isFile ? std::get<std::string>(field.get(definition)) : "";
            !image.empty()) {
            announceRead(image);
        }
    }
}

void warn(const std::string& message) {
    fmt::print(stderr, "{}\n", message);
}

void flushResults() {
    if (std::fflush(stdout) != 0) {
        throw BadInput("stdout", fmt::format("cannot write the results: {}", std::strerror(errno)));
    }
    if (std::ferror(stdout) != 0) {
        throw BadInput("stdout", "some of the results could not be written");
    }
}

bool isStdout(const std::string& output) {
    return output.empty() || output == "-";
}

void claimOutput(const std::string& output, const Claim& claim) {
    std::error_code ignored;
    if (isStdout(output) || (fs::exists(output, ignored) && !fs::is_regular_file(output, ignored))) {
        return; // a pipe or a device holds nothing to lose
    }
    const fs::path path = followed(output);
    if (!ledger().claimed.insert(path).second) {
        throw BadInput(output, "two outputs would be written to this one file; give each its own");
    }
    if (claim.updatesInput) {
        return;
    }
    if (ledger().read.contains(path) && fs::exists(path, ignored)) {
        throw BadInput(output, "this file is also an input, and would be lost; write to another");
    }
    checkExtension(output, claim.format);
    if (const std::string kind = kindOfFile(output); !kind.empty() && kind != claim.kind) {
        throw BadInput(
            output,
            fmt::format("this file holds a preset of kind {}, which would be lost; write to another", kind));
    }
}

void claimFolder(const std::string& output) {
    const fs::path folder = canonicalFolder(output);
    for (const fs::path& input : ledger().read) {
        if (isUnder(input, folder)) {
            throw BadInput(
                output, fmt::format("this folder holds the input {}, which would be lost; write to another",
                                    input.string()));
        }
    }
}

void writeOut(const std::string& output, std::string_view format, const std::string& text) {
    claimOutput(output, {format});
    isStdout(output) ? fmt::print("{}", text) : writeFile(output, text);
}

std::string presetText(const Definition& definition, bool json, const std::string& output) {
    const Tree tree = presetTree(definition, isStdout(output) ? "" : output);
    return json ? toJson(tree) : toYaml(tree);
}

void writePreset(const Definition& definition, const std::string& format, const std::string& output) {
    const bool json = format.empty() ? hasExtension(output, ".json") : format == "json";
    protectImages(definition);
    claimOutput(output, {json ? "json" : "yaml", definition.schema().kind});
    const std::string text = presetText(definition, json, output);
    isStdout(output) ? fmt::print("{}", text) : writeFile(output, text);
}

} // namespace pitbench::cli
