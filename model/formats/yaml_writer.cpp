#include "model/formats/yaml_writer.h"

#include "model/formats/preset_tree.h"
#include "model/units/number_text.h"

#include <fmt/core.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace pitbench {
namespace {

std::string scalar(const std::string& text, bool quoted) {
    if (!quoted && !text.empty()) {
        return text;
    }
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << text;
    return emitter.c_str();
}

std::string tagOf(const Tree& value) {
    return value.tag.empty() ? "" : "!<" + value.tag + "> ";
}

bool fitsOnOneLine(const Tree& value) {
    return value.children.empty() ||
           (value.shape == Tree::Shape::List && std::ranges::all_of(value.children, [](const Tree& item) {
                return plainNumber(item.text).has_value();
            }));
}

std::string keyOf(const Tree& entry) {
    return scalar(entry.key, entry.keyIsString) + ":";
}

std::string lines(const Tree& parent, std::size_t indent) {
    std::string text;
    for (const Tree& child : parent.children) {
        text += '\n' + std::string(indent, ' ') + (parent.shape == Tree::Shape::Map ? keyOf(child) : "-");
        text += yamlAfterKey(child, indent);
    }
    return text;
}

} // namespace

std::string yamlInline(const Tree& value) {
    if (value.shape == Tree::Shape::Null) {
        return "null";
    }
    if (value.shape == Tree::Shape::Scalar) {
        return tagOf(value) + scalar(value.text, value.isString);
    }
    const bool isMap = value.shape == Tree::Shape::Map;
    std::string items;
    for (const Tree& child : value.children) {
        items += fmt::format("{}{}{}", items.empty() ? "" : ", ", isMap ? keyOf(child) + ' ' : "",
                             yamlInline(child));
    }
    return tagOf(value) + (isMap ? '{' + items + '}' : '[' + items + ']');
}

std::string yamlAfterKey(const Tree& value, std::size_t indent) {
    if (fitsOnOneLine(value)) {
        return ' ' + yamlInline(value);
    }
    return (value.tag.empty() ? "" : ' ' + tagOf(value)) + lines(value, indent + 2);
}

std::string toYaml(const Definition& definition) {
    return toYaml(presetTree(definition));
}

std::string toYaml(const Tree& map) {
    return lines(map, 0).substr(1) + '\n';
}

} // namespace pitbench
