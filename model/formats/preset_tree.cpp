#include "model/formats/preset_tree.h"

#include "model/formats/bundled.h"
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

void putFields(Tree& map, const Recipe& recipe, const Field* parent, const std::filesystem::path& file) {
    for (const Field* field : recipe.schema->childrenOf(parent)) {
        Tree entry;
        if (field->type == Field::Type::Preset) {
            entry = recipeTree(recipe, file, field);
        } else if (field->type == Field::Type::Group) {
            putFields(entry, recipe, field, file);
        } else if (const auto value = recipe.values.find(field); value != recipe.values.end()) {
            entry = fieldTree(*field, *value->second, file);
        }
        if (entry.shape != Tree::Shape::Null) {
            map.put(field->key(), std::move(entry));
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
    if (field.type == Field::Type::Paths) {
        Tree list{.shape = Tree::Shape::List};
        for (const std::string_view path : split(std::get<std::string>(value), ' ')) {
            list.children.insert(list.children.end(), path.empty() ? 0 : 1, valueTree(std::string(path)));
        }
        return list;
    }
    const bool relative = field.isFile && !file.empty() && !std::get<std::string>(value).empty();
    return valueTree(relative ? pathFrom(file.parent_path(), std::get<std::string>(value)) : value);
}

Tree headedTree(std::string_view kind) {
    Tree map;
    map.put("kind", valueTree(std::string(kind)));
    map.put("version", valueTree(static_cast<double>(formatVersion)));
    return map;
}

Tree sourceTree(const std::string& source, const std::filesystem::path& file) {
    if (!isFileSource(source) || file.empty()) {
        return valueTree(source);
    }
    const std::string name = pathFrom(canonicalFolder(file.parent_path()), source);
    return valueTree(findBundled(name) == nullptr ? name : "./" + name);
}

Tree recipeTree(const Recipe& recipe, const std::filesystem::path& file, const Field* slot) {
    const auto source = recipe.sources.find(slot);
    const bool named = source != recipe.sources.end() && !source->second.empty();
    Tree map;
    if (slot == nullptr || (source != recipe.sources.end() && !named)) {
        map = headedTree((slot == nullptr ? recipe.schema : slot->nested)->kind);
    }
    if (named) {
        map.put("base", sourceTree(source->second, file));
    }
    putFields(map, recipe, slot, file);
    if (slot == nullptr && recipe.expect) {
        map.put("expect", **recipe.expect);
    }
    if (const auto extras = recipe.extras.find(slot); extras != recipe.extras.end()) {
        map.put("extras", *extras->second);
    }
    return named && map.children.size() == 1 ? sourceTree(source->second, file) : map;
}

Tree presetTree(const Definition& definition, const std::filesystem::path& file) {
    return recipeTree(recipeOf(definition), file);
}

} // namespace pitbench
