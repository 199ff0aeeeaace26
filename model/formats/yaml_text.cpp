#include "model/formats/yaml_text.h"

#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace pitbench {
namespace {

constexpr auto notFound = std::string::npos;

Tree under(std::string_view key, Tree value) {
    value.key = key;
    return {.shape = Tree::Shape::Map, .children = {std::move(value)}};
}

/// A table's cell that was typed as 13.0 need not be rewritten as 13.
bool sameCells(const Tree& old, const Tree& value) {
    if (old.shape == Tree::Shape::Scalar && value.shape == Tree::Shape::Scalar) {
        std::string digits = old.text;
        std::ranges::replace(digits, ',', '.');
        return value.isString || !plainNumber(value.text) ? old.text == value.text
                                                          : plainNumber(digits) == plainNumber(value.text);
    }
    return old.shape == value.shape && std::ranges::equal(old.children, value.children, sameCells);
}

} // namespace

YamlText::YamlText(std::string_view text, bool json)
    : text_(text), json_(json), crlf_(text.find("\r\n") != notFound) {}

void YamlText::set(std::string_view path, const Tree& value) {
    const Tree root = parseYaml(text_, "");
    const auto keys = split(path, '.');
    const Tree* map = &root;
    for (std::size_t depth = 0; depth < keys.size(); ++depth) {
        const Tree* entry = map->find(keys[depth]);
        if (entry != nullptr && entry->shape == Tree::Shape::Map && depth + 1 < keys.size()) {
            map = entry;
            continue;
        }
        Tree rest = value;
        for (std::size_t inner = keys.size() - 1; inner > depth; --inner) {
            rest = under(keys[inner], std::move(rest));
        }
        if (entry == nullptr) {
            insert(*map, keys[depth], rest);
            return;
        }
        if (depth + 1 < keys.size() && entry->shape == Tree::Shape::Scalar) {
            // A preset that was only named becomes the base of what now differs from it.
            rest.children.insert(rest.children.begin(),
                                 under("base", valueTree(entry->text)).children.front());
        }
        replace(*map, *entry, rest);
        return;
    }
}

void YamlText::remove(std::string_view path) {
    const Tree root = parseYaml(text_, "");
    const std::size_t dot = path.rfind('.');
    const Tree* map = dot == notFound ? &root : root.findPath(path.substr(0, dot));
    const Tree* entry = root.findPath(path);
    if (entry == nullptr) {
        return;
    }
    if (map->children.size() == 1 && map != &root) {
        remove(path.substr(0, dot));
        return;
    }
    const std::size_t value = text_.find(':', entry->keyAt.byte) + 1;
    if (map->isFlow) {
        const bool last = entry == &map->children.back();
        apply({{last ? text_.rfind(',', entry->keyAt.byte) : entry->keyAt.byte,
                last ? flowValueEnd(*entry, value) : std::next(entry)->keyAt.byte}});
        return;
    }
    const std::size_t end = entryEnd(*entry);
    Splice splice{lineStart(entry->keyAt.byte), std::min(text_.find('\n', end), text_.size() - 1) + 1};
    for (const std::string& comment : commentsIn(*entry, value, end)) {
        splice.text += fmt::format("{:{}}{}\n", "", entry->keyAt.column - 1, comment);
    }
    apply({splice});
}

void YamlText::findAliases(const Tree& tree, std::vector<const Tree*>& found) const {
    for (const Tree& child : tree.children) {
        // A block map begins where its first key does, and that key may be an alias.
        const bool keyed = !child.children.empty() && child.children.front().keyAt.byte == child.at.byte;
        if (!keyed && !markAt(child.at.byte, '*').empty()) {
            found.push_back(&child);
        } else {
            findAliases(child, found);
        }
    }
}

std::vector<std::string> YamlText::aliasedAnchors() const {
    const Tree root = parseYaml(text_, "");
    std::vector<const Tree*> aliases;
    findAliases(root, aliases);
    std::set<std::string> names;
    for (const Tree* alias : aliases) {
        names.emplace(markAt(alias->at.byte, '*').substr(1));
    }
    return {names.begin(), names.end()};
}

YamlText YamlText::withAliasesWrittenOut(std::string_view anchor) const {
    const Tree root = parseYaml(text_, "");
    std::vector<const Tree*> aliases;
    findAliases(root, aliases);
    Splices splices;
    for (const Tree* alias : aliases) {
        if (const std::string_view mark = markAt(alias->at.byte, '*');
            anchor.empty() || mark.substr(1) == anchor) {
            splices.push_back({alias->at.byte, alias->at.byte + mark.size(), inlineOf(*alias)});
        }
    }
    YamlText result = *this;
    result.apply(splices);
    return result;
}

void YamlText::apply(const Splices& splices) {
    std::string result;
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        // The copy that an alias makes has its original's positions, so it comes out of order. Reading back
        // shows it.
        if (splice.from >= done && splice.from <= text_.size()) {
            result.append(text_, done, splice.from - done);
            result += crlf_ ? boost::replace_all_copy(splice.text, "\n", "\r\n") : splice.text;
            done = std::clamp(splice.to, splice.from, text_.size());
        }
    }
    text_ = result.append(text_, done);
}

std::string YamlText::inlineOf(const Tree& value) const {
    return json_ ? jsonInline(value) : yamlInline(value);
}

std::size_t YamlText::lineStart(std::size_t at) const {
    return text_.rfind('\n', at) + 1;
}

std::size_t YamlText::lineEnd(std::size_t from) const {
    return std::min(text_.find_first_of("\r\n", from), text_.size());
}

/// The end of the last line that belongs to an entry of a block map.
std::size_t YamlText::entryEnd(const Tree& entry) const {
    const auto indent = static_cast<std::size_t>(entry.keyAt.column - 1);
    std::size_t end = lineEnd(entry.keyAt.byte);
    for (std::size_t line = text_.find('\n', end); line != notFound; line = text_.find('\n', line + 1)) {
        const std::size_t first = text_.find_first_not_of(" \t\r", line + 1);
        if (first == notFound || text_[first] == '\n') {
            continue;
        }
        const std::size_t depth = first - line - 1;
        if (depth > indent || (depth == indent && (text_.compare(first, 2, "- ") == 0 ||
                                                   text_[first] == ']' || text_[first] == '}'))) {
            end = lineEnd(first);
        } else if (text_[first] != '#') {
            break;
        }
    }
    return end;
}

std::size_t YamlText::flowValueEnd(const Tree& old, std::size_t from) const {
    if (const std::optional<Splice> place = placeOf(old)) {
        return place->to;
    }
    int depth = 0;
    for (; from < text_.size() && (depth > 0 || (text_[from] != ',' && text_[from] != '}')); ++from) {
        depth += static_cast<int>(text_[from] == '[' || text_[from] == '{') -
                 static_cast<int>(text_[from] == ']' || text_[from] == '}');
    }
    return text_.find_last_not_of(" \t\r\n", from - 1) + 1;
}

/// "&name" or "*name", if one with this mark is there.
std::string_view YamlText::markAt(std::size_t at, char mark) const {
    const std::string_view rest = std::string_view(text_).substr(std::min(at, text_.size()));
    return rest.starts_with(mark) ? rest.substr(0, rest.find_first_of(" \t\r\n,]}")) : "";
}

/// The text that gives a scalar its value, without its anchor.
std::optional<YamlText::Splice> YamlText::placeOf(const Tree& scalar) const {
    if (scalar.shape != Tree::Shape::Scalar) {
        return std::nullopt;
    }
    if (const std::string_view alias = markAt(scalar.at.byte, '*'); !alias.empty()) {
        return Splice{scalar.at.byte, scalar.at.byte + alias.size()};
    }
    Tree bare = scalar;
    bare.at.byte = std::min(text_.find_first_not_of(' ', scalar.at.byte + markAt(scalar.at.byte, '&').size()),
                            text_.size());
    const std::optional<std::size_t> end = scalarEnd(text_, bare);
    return end ? std::optional(Splice{bare.at.byte, *end}) : std::nullopt;
}

/// The comments in text that is about to go. Only scalars can hold a '#' of their own.
std::vector<std::string> YamlText::commentsIn(const Tree& old, std::size_t from, std::size_t to) const {
    if (const std::optional<Splice> place = placeOf(old)) {
        from = place->to;
    } else if (old.shape == Tree::Shape::Scalar) {
        to = lineEnd(from);
    }
    std::vector<std::string> comments;
    const std::string_view before = std::string_view(text_).substr(0, to);
    for (std::size_t at = before.find('#', from); at != notFound; at = before.find('#', lineEnd(at))) {
        comments.push_back(text_.substr(at, lineEnd(at) - at));
    }
    return comments;
}

/// Collects the scalars to rewrite when both have one shape.
bool YamlText::matchScalars(const Tree& old, const Tree& value, Splices& splices) const {
    if (old.shape != value.shape || old.shape == Tree::Shape::Map ||
        old.children.size() != value.children.size()) {
        return false;
    }
    if (old.shape == Tree::Shape::Scalar) {
        const std::optional<Splice> place = placeOf(old);
        if (place && !sameCells(old, value)) {
            splices.push_back({place->from, place->to, inlineOf(value)});
        }
        return place.has_value();
    }
    return std::ranges::equal(old.children, value.children,
                              [&](const Tree& a, const Tree& b) { return matchScalars(a, b, splices); });
}

/// For a table with a line to each row, whose rows or columns have come or gone. The other lines stay.
bool YamlText::matchRows(const Tree& old, const Tree& value, Splices& splices) const {
    const auto rowEnd = [&](const Tree& row) {
        return row.shape == Tree::Shape::List ? text_.find(']', row.at.byte) + 1
                                              : placeOf(row).value_or(Splice()).to;
    };
    const auto hasOwnLine = [&](const Tree& row) {
        return (row.isFlow || row.shape == Tree::Shape::Scalar) && rowEnd(row) > row.at.byte &&
               rowEnd(row) <= lineEnd(row.at.byte);
    };
    const std::vector<Tree>& before = old.children;
    const std::vector<Tree>& after = value.children;
    if (old.shape != Tree::Shape::List || old.isFlow || after.empty() ||
        !std::ranges::all_of(before, hasOwnLine)) {
        return false;
    }
    const std::size_t shared = std::min(before.size(), after.size());
    const auto sameTail = static_cast<std::size_t>(
        std::mismatch(before.rbegin(), before.rbegin() + static_cast<std::ptrdiff_t>(shared), after.rbegin(),
                      sameCells)
            .first -
        before.rbegin());
    const std::size_t paired = shared - sameTail;
    for (std::size_t i = 0; i < paired; ++i) {
        if (!sameCells(before[i], after[i])) {
            splices.push_back({before[i].at.byte, rowEnd(before[i]), inlineOf(after[i])});
        }
    }
    const std::size_t firstLine = lineStart(before.front().at.byte);
    const std::string lead = text_.substr(firstLine, before.front().at.byte - firstLine);
    for (std::size_t i = paired; i + sameTail < after.size(); ++i) {
        const std::size_t at = paired == 0 ? firstLine : lineEnd(before[paired - 1].at.byte);
        splices.push_back({at, at,
                           paired == 0 ? lead + inlineOf(after[i]) + '\n'
                                       : fmt::format("\n{}{}", lead, inlineOf(after[i]))});
    }
    for (std::size_t i = paired; i + sameTail < before.size(); ++i) {
        const std::size_t start = lineStart(before[i].at.byte);
        const std::size_t end = lineEnd(start);
        const std::size_t comment = std::string_view(text_).substr(0, end).find('#', rowEnd(before[i]));
        splices.push_back(comment != notFound ? Splice{text_.find('-', start), comment}
                                              : Splice{start - (crlf_ ? 2 : 1), end});
    }
    return true;
}

void YamlText::insert(const Tree& map, std::string_view key, const Tree& value) {
    if (map.isFlow) {
        const std::size_t at = text_.find('{', map.at.byte) + 1;
        const std::string_view quote = json_ ? "\"" : "";
        const bool ownLines =
            !map.children.empty() && map.children.front().keyAt.line > map.at.line && lineEnd(at) == at;
        const std::string lead =
            ownLines ? fmt::format("\n{:{}}", "", map.children.front().keyAt.column - 1) : "";
        const std::string_view comma = ownLines ? "," : ", ";
        apply({{at, at,
                fmt::format("{0}{1}{2}{1}: {3}{4}", lead, quote, key, inlineOf(value),
                            map.children.empty() ? "" : comma)}});
        return;
    }
    if (map.children.empty()) {
        throw BadInput("", "a map with no entries gives no place to add one");
    }
    const Tree& last = map.children.back();
    const auto indent = static_cast<std::size_t>(last.keyAt.column - 1);
    const std::size_t at = entryEnd(last);
    apply({{at, at, fmt::format("\n{:{}}{}:{}", "", indent, key, yamlAfterKey(value, indent))}});
}

void YamlText::replace(const Tree& map, const Tree& old, const Tree& value) {
    for (const auto match : {&YamlText::matchScalars, &YamlText::matchRows}) {
        if (Splices splices; (this->*match)(old, value, splices)) {
            apply(splices);
            return;
        }
    }
    const std::size_t from = text_.find(':', old.keyAt.byte) + 1;
    if (map.isFlow) {
        apply({{from, flowValueEnd(old, from), fmt::format(" {}", inlineOf(value))}});
        return;
    }
    const auto indent = static_cast<std::size_t>(old.keyAt.column - 1);
    const std::size_t to = entryEnd(old);
    std::string text = yamlAfterKey(value, indent);
    bool onKeyLine = !commentsIn(old, from, lineEnd(from)).empty();
    for (const std::string& comment : commentsIn(old, from, to)) {
        if (std::exchange(onKeyLine, false)) {
            text.insert(std::min(text.find('\n'), text.size()), fmt::format(" {}", comment));
        } else {
            text += fmt::format("\n{:{}}{}", "", indent, comment);
        }
    }
    apply({{from, to, text}});
}

} // namespace pitbench
