#include "model/formats/preset_saver.h"

#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_patch.h"
#include "model/formats/yaml_writer.h"

namespace pitbench {

Saved savePreset(const Definition& definition, const std::filesystem::path& path, std::string_view original) {
    namespace fs = std::filesystem;
    Saved saved;
    if (hasExtension(path, ".json")) {
        saved.text = toJson(presetTree(definition));
    } else if (auto patched = original.empty() ? std::nullopt : patchYaml(original, definition, path)) {
        saved.text = std::move(*patched);
    } else {
        saved.text = toYaml(definition);
        if (std::error_code ignored;
            !original.empty() && fs::is_regular_file(path, ignored) && readFile(path) == original) {
            for (saved.backup = path; fs::exists(saved.backup, ignored);) {
                saved.backup += ".orig";
            }
            writeFile(saved.backup, original);
        }
    }
    writeFile(path, saved.text);
    return saved;
}

} // namespace pitbench
