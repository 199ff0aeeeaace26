#include "app/cli/commands.h"
#include "model/defs/scenario.h"
#include "model/formats/preset_loader.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench::cli {

namespace {

/// The preset still loads, and shows a placeholder.
void noteMissingImages(const Definition& definition, const std::string& file) {
    for (const Field& field : definition.schema().fields) {
        const std::string image = field.isFile ? std::get<std::string>(field.get(definition)) : "";
        if (std::error_code ignored; !image.empty() && !std::filesystem::exists(image, ignored)) {
            fmt::print(stderr, "{}: {}: there is no file {}\n", file, field.path, image);
        }
    }
}

void noteWhyNotRun(const Definition& definition, const std::string& file) {
    const auto* scenario = dynamic_cast<const Scenario*>(&definition);
    if (const auto reason = scenario != nullptr ? scenario->whyNotRun() : std::nullopt) {
        warn(fmt::format("{}: it will not run: {}", file, *reason));
    }
}

} // namespace

int validateFiles(const std::vector<std::string>& files) {
    int status = 0;
    for (const std::string& file : withFoldersListed(files, true)) {
        try {
            if (isSavedCar(file)) {
                loadCar(file, warn);
                fmt::print("{}: valid saved car\n", file);
            } else {
                const LoadedPreset preset = loadPreset(file);
                fmt::print("{}: valid {}\n", file, preset.definition->schema().kind);
                noteMissingImages(*preset.definition, file);
                noteWhyNotRun(*preset.definition, file);
            }
        } catch (const BadInput& error) {
            fmt::print(stderr, "{}\n", error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace pitbench::cli
