#include "model/formats/json_writer.h"

#include "model/units/text.h"

#include <nlohmann/json.hpp>

namespace pitbench {
namespace {

using Json = nlohmann::ordered_json;

Json scalar(const Tree& tree) {
    if (tree.isString || tree.tag.ends_with(":str")) {
        return tree.text;
    }
    // JSON's own grammar decides, so that 007 or a part number too long for an integer stays text.
    const Json literal = Json::parse(lowerCase(tree.text), nullptr, false);
    const bool lostDigits = literal.is_number_float() && tree.text.find_first_of(".eE") == std::string::npos;
    return literal.is_boolean() || (literal.is_number() && !lostDigits) ? literal : Json(tree.text);
}

Json convert(const Tree& tree) {
    if (tree.shape == Tree::Shape::Scalar) {
        return scalar(tree);
    }
    if (tree.shape == Tree::Shape::Null) {
        return nullptr;
    }
    if (tree.shape == Tree::Shape::List) {
        Json list = Json::array();
        for (const Tree& item : tree.children) {
            list.push_back(convert(item));
        }
        return list;
    }
    // Keys are already unique; inserting one by one would search the map each time.
    std::vector<std::pair<std::string, Json>> entries;
    entries.reserve(tree.children.size());
    for (const Tree& entry : tree.children) {
        entries.emplace_back(entry.key, convert(entry));
    }
    return Json::object_t(std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end()));
}

} // namespace

std::string toJson(const Tree& tree) {
    return convert(tree).dump(2) + '\n';
}

std::string jsonInline(const Tree& tree) {
    return convert(tree).dump();
}

} // namespace pitbench
