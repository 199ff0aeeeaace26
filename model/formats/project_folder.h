#pragma once

#include "model/formats/preset_loader.h"

#include <set>

namespace pitbench {

inline constexpr std::size_t mostProjectEntries = 200'000; ///< Files and folders of any sort.

/// Whether this names a folder, and not a bundled preset or a pack.
bool isProjectFolder(const std::string& nameOrPath);

/// The YAML and JSON files in a folder and those under it, in order. A pack stands as its folder. Hidden
/// names and JSON Schemas are passed over. Throws BadInput.
std::vector<std::filesystem::path> listProject(const std::filesystem::path& folder,
                                               const Progress& progress = {});

enum class Content { Preset, SavedCar, Pack, Other };

/// Of something that was listed. What cannot be read counts as a preset, so that loading it says why.
Content contentOf(const std::filesystem::path& listed);

struct FilesRead {
    std::vector<PresetFile> presets{};
    std::map<std::string, std::string> problems{}; ///< The first in each file that was refused, by source.
    std::vector<std::string> others{};             ///< The sources that are no presets.
};

/// Reads files on every core, and then the files that they name, except those that are `known`.
FilesRead readPresetFiles(const std::vector<std::string>& sources, std::set<std::string> known,
                          const Progress& progress = {});

} // namespace pitbench
