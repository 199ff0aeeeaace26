#include "model/formats/yaml_parser.h"

#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

namespace pitbench {
namespace {

constexpr std::size_t widestRow = 128;

bool opensQuote(std::string_view text, std::size_t at) {
    return at < text.size() && (text[at] == '"' || text[at] == '\'');
}

const char* invisibleCause(std::string_view text) {
    if (text.find("\n\t") != std::string_view::npos) {
        return " (indent with spaces, not tabs)";
    }
    return text.find(":\u00A0") != std::string_view::npos ? " (a no-break space follows a colon)" : "";
}

/// Each of these marks stands for a value. Counting them is far quicker than parsing that many.
std::size_t separatorsIn(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
        count += text[i] == ',' || (text[i] == ' ' && (text[i - 1] == '-' || text[i - 1] == ':')) ? 1 : 0;
    }
    return count;
}

/// JSON writes a character beyond U+FFFF as two escapes, which yaml-cpp refuses. This rewrites each pair as
/// YAML's long escape and a "\0", which is as many bytes, so that positions still hold.
bool joinSurrogates(std::string& text) {
    const auto half = [&](std::size_t at, unsigned first) -> std::optional<unsigned> {
        unsigned code = 0;
        const bool whole = at + 6 <= text.size() && text.compare(at, 2, "\\u") == 0 &&
                           std::from_chars(&text[at + 2], &text[at + 6], code, 16).ptr == &text[at + 6];
        return whole && code - first < 0x400 ? std::optional(code - first) : std::nullopt;
    };
    bool joined = false;
    for (std::size_t at = 0; (at = text.find('\\', at)) != std::string::npos; at += 2) {
        if (const auto high = half(at, 0xD800), low = half(at + 6, 0xDC00); high && low) {
            text.replace(at, 12, fmt::format("\\U{:08X}\\0", 0x10000 + (*high << 10U) + *low));
            joined = true;
        }
    }
    return joined;
}

/// Builds the tree from events, so that limits apply while parsing and aliases cannot form cycles.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, std::string source, const Progress& progress)
        : text_(text), source_(std::move(source)), progress_(&progress) {}

    Tree root;
    bool hasJoinedSurrogates = false;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        finish(node(Tree::Shape::Null, mark, ""), anchor, {});
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Tree scalar = node(Tree::Shape::Scalar, mark, tag);
        scalar.text = value;
        if (hasJoinedSurrogates) {
            std::erase(scalar.text, '\0');
        }
        scalar.isString = tag == "!" || value.find('\n') != std::string::npos;
        if (tag == "!" && opensQuote(text_, scalar.at.byte) && !scalarEnd(text_, scalar)) {
            refuse(scalar.at, "this quote is never closed");
        }
        finish(std::move(scalar), anchor, {.bytes = value.size()});
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Position at = positionOf(mark);
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            refuse(at, "an alias cannot stand inside the node that it names");
        }
        const auto& [original, extent] = found->second;
        count(at, extent);
        Tree copy = original;
        copy.at = at;
        attach(std::move(copy), extent);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(node(Tree::Shape::List, mark, tag), anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(node(Tree::Shape::Map, mark, tag), anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    [[noreturn]] void refuse(const Position& at, const std::string& message) const {
        throw BadInput(source_, at.line, at.column, message);
    }

    static Position positionOf(const YAML::Mark& mark) {
        return {std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1, static_cast<std::size_t>(mark.pos)};
    }

private:
    struct Extent {
        std::size_t nodes = 1;
        std::size_t bytes = 0;
        std::size_t depth = 1;
    };
    struct Open {
        Tree tree;
        YAML::anchor_t anchor;
        Extent extent;
        std::optional<Tree> key;
    };

    static Tree node(Tree::Shape shape, const YAML::Mark& mark, const std::string& tag) {
        return {.shape = shape, .tag = tag == "?" || tag == "!" ? "" : tag, .at = positionOf(mark)};
    }

    void count(const Position& at, const Extent& extent) {
        if (*progress_ && total_.nodes % 4096 == 0) {
            (*progress_)(std::min(static_cast<double>(at.byte) / (text_.size() + 1), 1.0));
        }
        total_.nodes += extent.nodes;
        total_.bytes += extent.bytes;
        if (total_.nodes > mostNodes || total_.bytes > largestFile) {
            refuse(at, fmt::format("the file expands past the limit of {} values or {} MiB", mostNodes,
                                   largestFile >> 20));
        }
        if (open_.size() + extent.depth > deepestNesting) {
            refuse(at, fmt::format("nested deeper than the limit of {} levels", deepestNesting));
        }
    }

    void open(Tree tree, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        count(tree.at, {});
        tree.isFlow = style == YAML::EmitterStyle::Flow;
        open_.push_back({std::move(tree), anchor, {}, {}});
    }

    void close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        remember(done.tree, done.anchor, done.extent);
        attach(std::move(done.tree), done.extent);
    }

    void finish(Tree leaf, YAML::anchor_t anchor, const Extent& extent) {
        count(leaf.at, extent);
        remember(leaf, anchor, extent);
        attach(std::move(leaf), extent);
    }

    void remember(const Tree& tree, YAML::anchor_t anchor, const Extent& extent) {
        if (anchor != YAML::NullAnchor) {
            count(tree.at, extent); // the copy kept here takes memory too
            anchors_[anchor] = {tree, extent};
        }
    }

    void attach(Tree tree, const Extent& extent) {
        if (open_.empty()) {
            if (root.shape == Tree::Shape::Null) {
                root = std::move(tree);
            } else if (tree.shape != Tree::Shape::Null) {
                refuse(tree.at, "a second YAML document starts here; a file holds one preset");
            }
            return;
        }
        Open& parent = open_.back();
        parent.extent = {parent.extent.nodes + extent.nodes, parent.extent.bytes + extent.bytes,
                         std::max(parent.extent.depth, extent.depth + 1)};
        if (parent.tree.shape == Tree::Shape::Map) {
            if (!parent.key) {
                if (tree.shape == Tree::Shape::Map || tree.shape == Tree::Shape::List) {
                    refuse(tree.at, "a key must be a word or a number");
                }
                parent.key = std::move(tree);
                return;
            }
            tree.key = parent.key->shape == Tree::Shape::Null ? "null" : parent.key->text;
            tree.keyIsString = parent.key->isString;
            tree.keyAt = parent.key->at;
            tree.at = tree.shape == Tree::Shape::Null ? tree.keyAt : tree.at;
            parent.key.reset();
        }
        parent.tree.children.push_back(std::move(tree));
        if (parent.tree.children.size() == widestRow + 1 && isTableRow()) {
            refuse(
                parent.tree.at,
                fmt::format("this row is wider than the limit of {} cells; a map has at most 64", widestRow));
        }
    }

    /// Whether the open node is a list in a list, outside the user's own data.
    bool isTableRow() const {
        const auto isList = [](const Open& open) { return open.tree.shape == Tree::Shape::List; };
        return open_.size() > 1 && std::all_of(open_.end() - 2, open_.end(), isList) &&
               std::ranges::none_of(
                   open_, [](const Open& open) { return open.key && sameLetters(open.key->text, "extras"); });
    }

    std::string_view text_;
    std::string source_;
    const Progress* progress_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, std::pair<Tree, Extent>> anchors_;
    Extent total_;
};

Tree parseLines(std::string lines, std::string_view text, const std::string& source, const Progress& progress,
                bool joined) {
    std::istringstream stream(lines);
    // Positions count UTF-8 bytes, so they say nothing about UTF-16 text, which has zero bytes in it.
    TreeBuilder builder(text.find('\0') == std::string_view::npos ? text : "", source, progress);
    builder.hasJoinedSurrogates = joined;
    try {
        YAML::Parser parser(stream);
        // A stray comma at the top level makes yaml-cpp report empty documents for ever.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents > 8) {
                builder.refuse({1, 1}, "not valid YAML: expected 'key: value' lines");
            }
        }
    } catch (const YAML::Exception& error) {
        if (!joined && error.msg.starts_with(YAML::ErrorMsg::INVALID_UNICODE) && joinSurrogates(lines)) {
            return parseLines(std::move(lines), text, source, progress, true);
        }
        builder.refuse(TreeBuilder::positionOf(error.mark),
                       "not valid YAML: " + error.msg + invisibleCause(text));
    }
    return std::move(builder.root);
}

} // namespace

Tree parseYaml(std::string_view text, const std::string& source, const Progress& progress) {
    text = withoutByteOrderMark(text);
    if (separatorsIn(text) > mostNodes) {
        throw BadInput(source, fmt::format("the file has more than the limit of {} values", mostNodes));
    }
    std::string lines(text);
    if (lines.find('\n') == std::string::npos) {
        std::ranges::replace(lines, '\r', '\n'); // yaml-cpp does not end a line at a lone CR
    }
    return parseLines(std::move(lines), text, source, progress, false);
}

std::optional<std::size_t> scalarEnd(std::string_view text, const Tree& scalar) {
    const std::size_t start = std::min(scalar.at.byte, text.size());
    if (!opensQuote(text, start)) {
        const bool plain = scalar.shape == Tree::Shape::Scalar && !scalar.isString &&
                           text.substr(start).starts_with(scalar.text);
        return plain ? std::optional(start + scalar.text.size()) : std::nullopt;
    }
    const char quote = text[start];
    for (std::size_t at = start + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
            ++at;
        } else if (text[at] == quote) {
            return at + 1;
        }
    }
    return std::nullopt;
}

} // namespace pitbench
