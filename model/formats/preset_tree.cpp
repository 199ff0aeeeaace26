#include "model/formats/preset_tree.h"

#include "model/formats/files.h"
#include "model/units/text.h"

#include <algorithm>
#include <array>

namespace pitbench {
namespace {

/// Whether every YAML reader, of version 1.1 or 1.2, takes this unquoted text for the same string.
bool readsAsWord(const std::string& text) {
    const std::string lower = lowerCase(text);
    constexpr std::array reserved{"true", "false", "yes",  "no",  "on",  "off",
                                  "y",    "n",     "null", "nan", "inf", "infinity"};
    return !lower.empty() && lower.front() >= 'a' && lower.front() <= 'z' && lower.back() != ' ' &&
           lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 -_.") == std::string::npos &&
           std::ranges::find(reserved, lower) == reserved.end();
}

void put(Tree& map, std::string_view key, Tree value) {
    value.key = key;
    map.children.push_back(std::move(value));
}

void putFields(Tree& map, const Definition& definition, std::string_view parent,
               const std::filesystem::path& file) {
    for (const Field& field : definition.schema().fields) {
        if (field.parentPath() != parent || (field.path == "notes" && definition.notes.empty())) {
            continue;
        }
        if (field.holdsValue()) {
            put(map, field.key(), fieldTree(field, field.get(definition), file));
        } else if (field.type == Field::Type::Preset) {
            put(map, field.key(), presetTree(field.nestedIn(definition), file));
        } else {
            Tree group{.shape = Tree::Shape::Map};
            putFields(group, definition, field.path, file);
            put(map, field.key(), std::move(group));
        }
    }
}

} // namespace

Tree valueTree(const Value& value) {
    const auto* rows = std::get_if<Rows>(&value);
    if (rows == nullptr) {
        const auto* text = std::get_if<std::string>(&value);
        return {.shape = Tree::Shape::Scalar,
                .text = formatValue(value),
                .isString = text != nullptr && !readsAsWord(*text)};
    }
    Tree list{.shape = Tree::Shape::List};
    for (const auto& row : *rows) {
        Tree cells{.shape = Tree::Shape::List};
        for (const double cell : row) {
            cells.children.push_back(valueTree(cell));
        }
        list.children.push_back(std::move(row.size() == 1 ? cells.children.front() : cells));
    }
    return list;
}

Tree fieldTree(const Field& field, const Value& value, const std::filesystem::path& file) {
    const bool relative = field.isFile && !file.empty() && !std::get<std::string>(value).empty();
    return valueTree(relative ? pathFrom(file.parent_path(), std::get<std::string>(value)) : value);
}

Tree presetTree(const Definition& definition, const std::filesystem::path& file) {
    Tree map{.shape = Tree::Shape::Map};
    put(map, "kind", valueTree(definition.schema().kind));
    put(map, "version", valueTree(static_cast<double>(formatVersion)));
    putFields(map, definition, "", file);
    if (definition.expect.shape != Tree::Shape::Null) {
        put(map, "expect", definition.expect);
    }
    if (definition.extras.shape != Tree::Shape::Null) {
        put(map, "extras", definition.extras);
    }
    return map;
}

} // namespace pitbench
