#include "model/formats/preset_saver.h"

#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"

#include <algorithm>
#include <set>

namespace pitbench {

namespace {

namespace fs = std::filesystem;

/// Whether a preset in `folder` names this file, itself or through others.
bool reaches(const Tree& tree, const fs::path& folder, const fs::path& file, std::set<fs::path>& seen) {
    const fs::path named = (folder / tree.text).lexically_normal();
    std::error_code ignored;
    if (tree.shape == Tree::Shape::Scalar && !tree.key.empty() && fs::is_regular_file(named, ignored) &&
        seen.insert(fs::canonical(named, ignored)).second) {
        try {
            return isSameFile(named, file) ||
                   reaches(parseYaml(readFile(named), ""), named.parent_path(), file, seen);
        } catch (const BadInput&) {
            return false; // an image or a track, which names nothing
        }
    }
    return std::ranges::any_of(tree.children,
                               [&](const Tree& child) { return reaches(child, folder, file, seen); });
}

/// A preset that takes the place of a file that it names must hold that file's values itself.
bool replacesWhatItNames(const Origin& origin, const fs::path& path) {
    std::set<fs::path> seen;
    std::error_code ignored;
    return fs::exists(path, ignored) && !isSameFile(path, origin.path) &&
           reaches(parseYaml(origin.text, ""), origin.path.parent_path(), path, seen);
}

} // namespace

std::string Saved::warning() const {
    if (keptLayout) {
        return {};
    }
    return "its comments and layout could not be kept" +
           (backup.empty() ? "" : "; the old file is " + backup.string());
}

Saved savePreset(const Definition& definition, const std::filesystem::path& path, const Origin& origin) {
    Saved saved;
    const bool json = hasExtension(path, ".json");
    const bool fresh = origin.text.empty() || json != hasExtension(origin.path, ".json") ||
                       replacesWhatItNames(origin, path);
    if (auto patched = fresh ? std::nullopt : patchYaml(origin, definition, path)) {
        saved.text = std::move(*patched);
    } else {
        const Tree tree = presetTree(definition, path);
        saved = {json ? toJson(tree) : toYaml(tree), fresh, {}};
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
