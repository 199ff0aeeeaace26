#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace pitbench {

/// Where something stands in a file. Lines and columns count from 1, bytes from 0.
struct Position {
    int line = 0;
    int column = 0;
    std::size_t byte = 0;
};

/// Structured data with no schema: a parsed file, a preset on its way out, or the user's `extras`.
struct Tree {
    enum class Shape { Null, Scalar, List, Map };

    Shape shape = Shape::Null;
    std::string text{};           ///< A scalar, as it was written.
    bool isString = false;        ///< Quoted, so text even when it looks like a number.
    std::string tag{};            ///< An explicit YAML tag.
    std::vector<Tree> children{}; ///< A list's items or a map's entries, in order.
    std::string key{};            ///< This entry's key in its map.
    bool keyIsString = false;

    bool isFlow = false; ///< Written inside brackets.
    Position at{};
    Position keyAt{};

    /// The entry with this key in any letter case, or null.
    const Tree* find(std::string_view wanted) const;

    /// The same through nested maps, for keys with dots between them.
    const Tree* findPath(std::string_view path) const;

    /// The entry of a map with this key, which is added at the end if it is missing.
    Tree& entry(std::string_view wanted);

    /// Adds an entry at the end of a map.
    void put(std::string_view newKey, Tree value);
};

/// Compares content, not layout.
bool operator==(const Tree& a, const Tree& b);

} // namespace pitbench
