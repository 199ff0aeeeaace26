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

bool sameContent(const Tree& a, const Tree& b) {
    return a.shape == b.shape && a.text == b.text && a.isString == b.isString && a.tag == b.tag &&
           std::ranges::equal(a.children, b.children, [](const Tree& left, const Tree& right) {
               return left.key == right.key && sameContent(left, right);
           });
}

} // namespace pitbench
