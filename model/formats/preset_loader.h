#pragma once

#include "model/schema/definition.h"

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
    bool checkRelations = true; ///< Off for text that is part-way through several edits.
};

/// A valid definition and the text that it came from.
struct LoadedPreset {
    std::unique_ptr<Definition> definition;
    std::string text;           ///< Empty for a CSV track.
    std::filesystem::path path; ///< Empty for a bundled preset.
};

/// Loads a bundled name, a YAML or JSON file, a pack's folder, or a centre-line CSV file. Throws BadInput.
LoadedPreset loadPreset(const std::string& nameOrPath, const LoadContext& context = {});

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

} // namespace pitbench
