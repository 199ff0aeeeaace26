// Commands on a whole folder of presets.
#include "app/cli/commands.h"
#include "model/formats/files.h"
#include "model/formats/project_folder.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench::cli {

namespace fs = std::filesystem;

std::vector<std::string> withFoldersListed(const std::vector<std::string>& names, bool everything) {
    std::vector<std::string> files;
    for (const std::string& name : names) {
        if (!isProjectFolder(name)) {
            files.push_back(name);
            continue;
        }
        const std::size_t before = files.size();
        for (const fs::path& file : listProject(name)) {
            if (const Content content = contentOf(file);
                content == Content::Preset || (everything && content != Content::Other)) {
                files.push_back(file);
            } else {
                warn(file.string() + ": left out, being no preset");
            }
        }
        if (files.size() == before) {
            throw BadInput(name, "there are no presets in this folder");
        }
    }
    return files;
}

int exportProject(const ExportOptions& options) {
    const std::string format = options.format.empty() ? "yaml" : options.format;
    if ((format != "yaml" && format != "json") || isStdout(options.output) || !options.settings.empty()) {
        throw BadInput(options.preset,
                       "a folder is exported with -o FOLDER, as yaml or json, and without --set");
    }
    const fs::path from = canonicalFolder(options.preset);
    if (isUnder(canonicalFolder(options.output), from)) {
        throw BadInput(options.output,
                       "this is inside the project, which the exports would join; write to another folder");
    }
    // Nothing is written until all have loaded, and none is known to take the place of another or of an
    // input.
    std::map<fs::path, std::string> sources;
    for (const std::string& file : withFoldersListed({options.preset}, false)) {
        const fs::path output =
            (options.output / fs::path(pathFrom(options.preset, file))).replace_extension(format);
        if (const auto [first, isNew] = sources.emplace(output, file); !isNew) {
            throw BadInput(output, fmt::format("both {} and {} would be written here", first->second, file));
        }
    }
    std::vector<Diagnostic> problems;
    std::map<fs::path, std::string> kinds;
    for (const auto& [output, file] : sources) {
        try {
            kinds[output] = loadPreset(file).definition->schema().kind;
        } catch (const BadInput& error) {
            std::ranges::copy(error.diagnostics(), std::back_inserter(problems));
        }
    }
    if (!problems.empty()) {
        throw BadInput(std::move(problems));
    }
    for (const auto& [output, kind] : kinds) {
        claimOutput(output, {format, kind});
    }
    for (const auto& [output, file] : sources) {
        std::error_code ignored;
        fs::create_directories(output.parent_path(), ignored);
        writeFile(output, presetText(*loadPreset(file).definition, format == "json", output));
    }
    fmt::print("Exported {} presets to {}\n", sources.size(), options.output);
    return 0;
}

} // namespace pitbench::cli
