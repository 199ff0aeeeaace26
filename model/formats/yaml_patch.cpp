#include "model/formats/yaml_patch.h"

#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_text.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

/// How a file in `folder` names `file`, in a way that cannot be taken for a bundled name.
std::string nameFrom(const fs::path& folder, const fs::path& file) {
    const std::string name = pathFrom(folder, file);
    return findBundled(name) == nullptr ? name : "./" + name;
}

/// Keeps the files that the text names within reach when it moves to another folder.
void moveReferences(YamlText& patcher, const Schema& schema, const fs::path& from, const fs::path& to) {
    std::vector<std::string> paths{"base"};
    for (const Field& field : schema.fields) {
        if (field.type == Field::Type::Preset) {
            paths.insert(paths.end(), {field.path, field.path + ".base"});
        } else if (field.isFile) {
            paths.push_back(field.path);
        }
    }
    const Tree root = parseYaml(patcher.text(), "");
    for (const std::string& path : paths) {
        const Tree* node = root.findPath(path);
        if (node != nullptr && node->shape == Tree::Shape::Scalar && !node->text.empty() &&
            findBundled(node->text) == nullptr && fs::path(node->text).is_relative()) {
            patcher.set(path, valueTree(nameFrom(to, from / node->text)));
        }
    }
}

/// The bundled name or known file that gives exactly this preset.
std::optional<std::string> nameOf(const Definition& wanted, const Origin& origin, const fs::path& folder) {
    const auto gives = [&](const std::string& name) {
        try {
            return identical(wanted, *loadPreset(name, {wanted.schema().kind, folder}).definition);
        } catch (const BadInput&) {
            return false;
        }
    };
    if (findBundled(wanted.name) != nullptr && gives(wanted.name)) {
        return wanted.name;
    }
    for (const fs::path& file : origin.knownFiles) {
        if (gives(nameFrom(folder, file))) {
            return nameFrom(folder, file);
        }
    }
    return std::nullopt;
}

std::optional<std::string> patched(YamlText patcher, const Origin& origin, const Definition& target,
                                   const fs::path& path) {
    const fs::path folder = path.parent_path();
    // Between edits the text need not be valid; once it gives the target, it is.
    const auto read = [&] {
        return readPreset(patcher.text(), path,
                          {.kind = target.schema().kind, .folder = folder, .checkRelations = false});
    };
    try {
        if (!origin.path.empty() &&
            nameFrom(folder, origin.path) != nameFrom(origin.path.parent_path(), origin.path)) {
            moveReferences(patcher, target.schema(), origin.path.parent_path(), folder);
        }
        auto current = read();
        for (const Field& slot : target.schema().fields) {
            if (slot.type != Field::Type::Preset ||
                identical(slot.nestedIn(*current), slot.nestedIn(target))) {
                continue;
            }
            if (const auto name = nameOf(slot.nestedIn(target), origin, folder)) {
                patcher.set(slot.path, valueTree(*name));
                current = read();
            }
        }
        // A second pass catches a field that followed another, as a cold target follows its compound.
        for (int pass = 0; pass < 2 && !identical(*current, target); ++pass) {
            for (const Difference& difference : diff(*current, target)) {
                patcher.set(difference.field->path, fieldTree(*difference.field, difference.after, path));
            }
            current = read();
        }
        if (identical(*current, target)) {
            return patcher.text();
        }
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return std::nullopt;
}

/// A value that an anchor shares can change alone only once its aliases are written out.
std::optional<std::string> patchedUtf8(std::string_view text, const Origin& origin, const Definition& target,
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

std::optional<std::string> patchYaml(const Origin& origin, const Definition& target,
                                     const fs::path& path) try {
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
