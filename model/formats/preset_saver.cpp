#include "model/formats/preset_saver.h"

#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"

namespace pitbench {

std::string Saved::warning() const {
    if (keptLayout) {
        return {};
    }
    return "its comments and layout could not be kept" +
           (backup.empty() ? "" : "; the old file is " + backup.string());
}

Saved savePreset(const Definition& definition, const std::filesystem::path& path, const Origin& origin) {
    namespace fs = std::filesystem;
    Saved saved;
    const bool json = hasExtension(path, ".json");
    const bool fresh = origin.text.empty() || json != hasExtension(origin.path, ".json");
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
