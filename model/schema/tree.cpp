#include "model/schema/tree.h"

#include "model/units/text.h"

#include <algorithm>

namespace pitbench {

const Tree* Tree::find(std::string_view wanted) const {
    if (shape != Shape::Map) {
        return nullptr;
    }
    const auto found =
        std::ranges::find_if(children, [&](const Tree& entry) { return sameLetters(entry.key, wanted); });
    return found == children.end() ? nullptr : &*found;
}

const Tree* Tree::findPath(std::string_view path) const {
    const Tree* node = this;
    for (const std::string_view part : split(path, '.')) {
        node = node == nullptr ? nullptr : node->find(part);
    }
    return node;
}

Tree& Tree::entry(std::string_view wanted) {
    shape = Shape::Map;
    const Tree* found = find(wanted);
    return found != nullptr ? children[found - children.data()]
                            : children.emplace_back(Tree{.key = std::string(wanted)});
}

void Tree::put(std::string_view newKey, Tree value) {
    shape = Shape::Map;
    children.emplace_back(std::move(value)).key = newKey;
}

bool operator==(const Tree& a, const Tree& b) {
    return a.shape == b.shape && a.text == b.text && a.isString == b.isString && a.tag == b.tag &&
           std::ranges::equal(a.children, b.children, [](const Tree& left, const Tree& right) {
               return left.key == right.key && left == right;
           });
}

} // namespace pitbench
