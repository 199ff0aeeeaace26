#pragma once

#include "model/analysis/progress.h"
#include "model/formats/recipe.h"

#include <filesystem>

namespace pitbench {

struct Scenario;

inline constexpr int longestReferenceChain = 12;

/// What is loaded when a folder is named.
inline constexpr auto packFile = "pack.yaml";

/// Where a preset is being asked for from.
struct LoadContext {
    std::string kind{};             ///< That it must be; empty for any.
    std::filesystem::path folder{}; ///< That relative paths start from.
    int depth = 0;
    Progress progress{};
};

/// What one file says, apart from the files that it names.
struct PresetFile {
    Recipe recipe;
    std::string text{};           ///< Empty for a CSV track.
    std::filesystem::path path{}; ///< Empty for a bundled preset.
};

/// The same with the valid definition that it gives.
struct LoadedPreset : PresetFile {
    std::unique_ptr<Definition> definition;
};

/// Loads a bundled name, a YAML or JSON file, a pack's folder, or a centre-line CSV file. Throws BadInput.
LoadedPreset loadPreset(const std::string& nameOrPath, const LoadContext& context = {});

/// The same, but it opens no other file and does not check that the values fit together.
PresetFile readPresetFile(const std::string& nameOrPath, const LoadContext& context = {});

/// Reads the sources of a recipe of this kind from their files, and throws BadInput.
Resolver sourcesOnDisk(const Schema& schema);

/// What a name stands for in a recipe, which is the same however it is spelt. It need not exist.
std::string sourceNamed(const std::string& nameOrPath, const LoadContext& context = {});

/// The same for a file, even one that is called as a bundled preset is.
std::string sourceOfFile(const std::filesystem::path& file);

template <class Kind>
Kind load(const std::string& nameOrPath) {
    return std::move(dynamic_cast<Kind&>(*loadPreset(nameOrPath, {.kind = Kind::table().kind}).definition));
}

/// A scenario as it is, or else the default one with this preset in each place for its kind.
Scenario scenarioAround(const Definition& preset);

/// Sets one field from typed text; a field that holds a preset takes a name or a file. It does not check
/// relations, so that several can change together. An image is looked for from `folder`. Throws BadValue or
/// BadInput.
void setFromText(Definition& definition, const Field& field, std::string_view text,
                 const std::filesystem::path& folder = {});

/// Applies "PATH=VALUE" settings, presets before the values inside them, and validates. Throws BadInput.
void applySettings(Definition& definition, const std::vector<std::string>& settings);

/// The same to a preset's recipe too, which then names the presets that the settings name.
void applySettings(LoadedPreset& preset, const std::vector<std::string>& settings);

} // namespace pitbench
