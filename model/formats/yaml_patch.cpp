#include "model/formats/yaml_patch.h"

#include "model/formats/files.h"
#include "model/formats/migration.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_text.h"
#include "model/schema/diagnostic.h"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <set>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

/// Makes the text of the map `old`, whose path is `prefix`, say what `now` does.
void patchTree(YamlText& patcher, const Tree& old, const Tree& now, const std::string& prefix) {
    for (const Tree& entry : now.children) {
        const Tree* before = old.find(entry.key);
        if (before != nullptr && *before == entry) {
            continue;
        }
        if (before != nullptr && before->shape == Tree::Shape::Map && entry.shape == Tree::Shape::Map) {
            patchTree(patcher, *before, entry, prefix + entry.key + '.');
        } else {
            patcher.set(prefix + entry.key, entry);
        }
    }
    for (const Tree& entry : old.children) {
        if (now.find(entry.key) == nullptr) {
            patcher.remove(prefix + entry.key);
        }
    }
}

void migrateText(YamlText& patcher, const fs::path& source) {
    const Tree old = parseYaml(patcher.text(), "");
    Tree now = old;
    migrate(now, source);
    patchTree(patcher, old, now, "");
}

std::string keyIn(const Field* slot, const char* key) {
    return slot == nullptr ? key : slot->path + '.' + key;
}

void patchSource(YamlText& patcher, const Recipe& target, const Field* slot, const fs::path& path) {
    const Tree wanted = recipeTree(target, path, slot);
    const Tree* base = wanted.find("base");
    if (base != nullptr &&
        (slot == nullptr || parseYaml(patcher.text(), "").findPath(keyIn(slot, "base")) != nullptr)) {
        patcher.set(keyIn(slot, "base"), *base);
    } else if (slot == nullptr || wanted.shape == Tree::Shape::Null) {
        patcher.remove(slot == nullptr ? "base" : slot->path);
    } else {
        patcher.set(slot->path, wanted);
    }
}

void patchValues(YamlText& patcher, const Recipe& current, const Recipe& target, const fs::path& path) {
    std::vector<std::string> gone; // these go last, so that no map is emptied on the way
    for (const Field* field : differingKeys(current.values, target.values)) {
        if (const auto value = target.values.find(field); value != target.values.end()) {
            patcher.set(field->path, fieldTree(*field, *value->second, path));
        } else {
            gone.push_back(field->path);
        }
    }
    for (const Field* slot : differingKeys(current.extras, target.extras)) {
        if (const auto extras = target.extras.find(slot); extras != target.extras.end()) {
            patcher.set(keyIn(slot, "extras"), *extras->second);
        } else {
            gone.push_back(keyIn(slot, "extras"));
        }
    }
    if (target.expect && current.expect != target.expect) {
        patcher.set("expect", **target.expect);
    } else if (current.expect != target.expect) {
        gone.emplace_back("expect");
    }
    for (const std::string& key : gone) {
        patcher.remove(key);
    }
}

std::optional<std::string> patched(YamlText patcher, const Origin& origin, const Recipe& target,
                                   const fs::path& path) try {
    const auto read = [&] {
        return readPresetText(patcher.text(), path, {target.schema->kind, path.parent_path()},
                              Reading::RecipeOnly)
            .recipe;
    };
    migrateText(patcher, origin.path);
    Recipe current = read();
    // Mending a slot can change those inside it, which come later.
    for (std::set<const Field*> tried;;) {
        const std::set<const Field*> slots = differingKeys(current.sources, target.sources);
        if (slots.empty() || !tried.insert(*slots.begin()).second) {
            break;
        }
        patchSource(patcher, target, *slots.begin(), path);
        current = read();
    }
    // A second pass catches an alias that followed its anchor.
    for (int pass = 0; pass < 2 && current != target; ++pass) {
        patchValues(patcher, current, target, path);
        current = read();
    }
    return current == target ? std::optional(patcher.text()) : std::nullopt;
} catch (const BadInput&) {
    return std::nullopt;
}

/// A value that an anchor shares can change alone only once its aliases are written out.
std::optional<std::string> patchedUtf8(std::string_view text, const Origin& origin, const Recipe& target,
                                       const fs::path& path) {
    const std::string_view body = withoutByteOrderMark(text);
    const YamlText original(body, hasExtension(path, ".json"));
    std::optional<std::string> result = patched(original, origin, target, path);
    std::vector<std::string> anchors = result ? std::vector<std::string>() : original.aliasedAnchors();
    anchors.resize(std::min<std::size_t>(anchors.size(), 16));
    for (auto anchor = anchors.begin(); anchor != anchors.end() && !result; ++anchor) {
        result = patched(original.withAliasesWrittenOut(*anchor), origin, target, path);
    }
    if (!result && anchors.size() > 1) {
        result = patched(original.withAliasesWrittenOut({}), origin, target, path);
    }
    return result ? std::optional(std::string(text.substr(0, text.size() - body.size())) + *result)
                  : std::nullopt;
}

} // namespace

std::optional<std::string> patchYaml(const Origin& origin, const Recipe& target, const fs::path& path) try {
    using boost::locale::conv::utf_to_utf;
    const std::string& text = origin.text;
    if (text.find('\0') == std::string::npos) {
        return patchedUtf8(text, origin, target, path);
    }
    // UTF-16, which stays so. Its first character, a byte-order mark or ASCII, shows the order of its bytes.
    const std::size_t high = text.starts_with("\xFE\xFF") || text.front() == '\0' ? 0 : 1;
    std::u16string units(text.size() / 2, u' ');
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = static_cast<char16_t>(static_cast<unsigned char>(text[2 * i + high]) << 8U |
                                         static_cast<unsigned char>(text[2 * i + 1 - high]));
    }
    const std::optional<std::string> result = patchedUtf8(utf_to_utf<char>(units), origin, target, path);
    if (!result) {
        return std::nullopt;
    }
    units = utf_to_utf<char16_t>(*result);
    std::string bytes(2 * units.size(), ' ');
    for (std::size_t i = 0; i < units.size(); ++i) {
        bytes[2 * i + high] = static_cast<char>(units[i] >> 8U);
        bytes[2 * i + 1 - high] = static_cast<char>(units[i]);
    }
    return bytes;
} catch (const BadInput&) {
    return std::nullopt;
}

} // namespace pitbench
