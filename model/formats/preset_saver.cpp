#include "model/formats/preset_saver.h"

#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/road/road_file.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"

#include <algorithm>

namespace pitbench {

namespace {

namespace fs = std::filesystem;

/// Whether a source is this file, or names it directly or through others.
bool reaches(const std::string& source, const fs::path& file, int depth = 0) try {
    if (!isFileSource(source) || isSameFile(source, file)) {
        return isFileSource(source);
    }
    return depth < longestReferenceChain && !mayBeRoad(source) &&
           std::ranges::any_of(
               readPresetFile(source).recipe.sources,
               [&](const auto& entry) { return reaches(entry.second, file, depth + 1); });
} catch (const BadInput&) {
    return false; // a file that cannot be read names nothing
}

void absorbWhatReaches(Recipe& recipe, const fs::path& file) {
    const auto found =
        std::ranges::find_if(recipe.sources, [&](const auto& entry) { return reaches(entry.second, file); });
    if (found != recipe.sources.end()) {
        const std::string source = found->second;
        recipe.absorb(source, loadPreset(source).recipe, sourcesOnDisk(*recipe.schema));
        absorbWhatReaches(recipe, file);
    }
}

} // namespace

std::string Saved::warning() const {
    if (keptLayout) {
        return {};
    }
    return "its comments and layout could not be kept" +
           (backup.empty() ? "" : "; the old file is " + backup.string());
}

Saved savePreset(const Definition& definition, const std::filesystem::path& path) {
    return savePreset(recipeOf(definition), path);
}

Saved savePreset(Recipe recipe, const std::filesystem::path& path, const Origin& origin) {
    if (std::error_code ignored; fs::exists(path, ignored) && !isSameFile(path, origin.path)) {
        absorbWhatReaches(recipe, path);
    }
    Saved saved{std::move(recipe)};
    const bool json = hasExtension(path, ".json");
    const bool fresh = origin.text.empty() || json != hasExtension(origin.path, ".json");
    if (auto patched = fresh ? std::nullopt : patchYaml(origin, saved.recipe, path)) {
        saved.text = std::move(*patched);
    } else {
        const Tree tree = recipeTree(saved.recipe, path);
        saved.text = json ? toJson(tree) : toYaml(tree);
        saved.keptLayout = fresh;
        if (std::error_code ignored; !fresh && isSameFile(path, origin.path)) {
            for (saved.backup = path; fs::exists(saved.backup, ignored);) {
                saved.backup += ".orig";
            }
            writeFile(saved.backup, origin.text);
        }
    }
    writeFile(path, saved.text);
    return saved;
}

} // namespace pitbench
