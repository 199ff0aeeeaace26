#pragma once

#include "model/schema/tree.h"

#include <optional>

namespace pitbench {

/// The text of a YAML or JSON map, edited in place at the positions that the parser reports. Everything
/// throws BadInput if the text does not parse.
class YamlText {
public:
    YamlText(std::string_view text, bool json);

    const std::string& text() const { return text_; }

    /// Rewrites as little as gives this dotted path that value.
    void set(std::string_view path, const Tree& value);

    /// Takes a key out, and any map that this leaves empty. Its comments stay.
    void remove(std::string_view path);

    /// The names that aliases use, once each.
    std::vector<std::string> aliasedAnchors() const;

    /// With each alias of this anchor, or of all for an empty name, replaced by what it stands for.
    YamlText withAliasesWrittenOut(std::string_view anchor) const;

private:
    struct Splice {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string text{};
    };
    using Splices = std::vector<Splice>; ///< In file order.

    void apply(const Splices& splices);
    std::string inlineOf(const Tree& value) const;
    std::size_t lineStart(std::size_t at) const;
    std::size_t lineEnd(std::size_t from) const;
    std::size_t entryEnd(const Tree& entry) const;
    std::size_t flowValueEnd(const Tree& old, std::size_t from) const;
    std::string_view markAt(std::size_t at, char mark) const;
    std::optional<Splice> placeOf(const Tree& scalar) const;
    void findAliases(const Tree& tree, std::vector<const Tree*>& found) const;
    std::vector<std::string> commentsIn(const Tree& old, std::size_t from, std::size_t to) const;

    bool matchScalars(const Tree& old, const Tree& value, Splices& splices) const;
    bool matchRows(const Tree& old, const Tree& value, Splices& splices) const;
    void insert(const Tree& map, std::string_view key, const Tree& value);
    void replace(const Tree& map, const Tree& old, const Tree& value);

    std::string text_;
    bool json_;
    bool crlf_;
};

} // namespace pitbench
