#include "model/formats/yaml_patch.h"

#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"
#include "model/units/text.h"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

constexpr auto none = std::string::npos;

struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
};

Tree under(std::string_view key, Tree value) {
    value.key = key;
    return {.shape = Tree::Shape::Map, .children = {std::move(value)}};
}

class Patcher {
public:
    explicit Patcher(std::string_view text) : text_(text), crlf_(text.find("\r\n") != none) {}

    const std::string& text() const { return text_; }

    void set(std::string_view path, const Tree& value) {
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

private:
    void apply(Splice splice) {
        if (crlf_) {
            boost::replace_all(splice.text, "\n", "\r\n");
        }
        text_.replace(splice.from, splice.to - splice.from, splice.text);
    }

    std::size_t lineEnd(std::size_t from) const {
        return std::min(text_.find_first_of("\r\n", from), text_.size());
    }

    /// The end of the last line that belongs to an entry of a block map.
    std::size_t entryEnd(const Tree& entry) const {
        const auto indent = static_cast<std::size_t>(entry.keyAt.column - 1);
        std::size_t end = lineEnd(entry.keyAt.byte);
        for (std::size_t line = text_.find('\n', end); line != none; line = text_.find('\n', line + 1)) {
            const std::size_t first = text_.find_first_not_of(" \t\r", line + 1);
            if (first == none || text_[first] == '\n') {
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

    void insert(const Tree& map, std::string_view key, const Tree& value) {
        if (map.isFlow) {
            const std::size_t at = text_.find('{', map.at.byte) + 1;
            apply({at, at, std::string(key) + ": " + yamlInline(value) + (map.children.empty() ? "" : ", ")});
            return;
        }
        const Tree& last = map.children.back();
        const auto indent = static_cast<std::size_t>(last.keyAt.column - 1);
        const std::size_t at = entryEnd(last);
        apply(
            {at, at, '\n' + std::string(indent, ' ') + std::string(key) + ":" + yamlAfterKey(value, indent)});
    }

    /// Collects, in file order, the scalars to rewrite when both have one shape.
    bool matchScalars(const Tree& old, const Tree& value, std::vector<Splice>& splices) const {
        if (old.shape != value.shape || old.shape == Tree::Shape::Map ||
            old.children.size() != value.children.size()) {
            return false;
        }
        if (old.shape == Tree::Shape::Scalar) {
            const auto end = scalarEnd(text_, old);
            if (end && (old.text != value.text || old.isString != value.isString)) {
                splices.push_back({old.at.byte, *end, yamlInline(value)});
            }
            return end.has_value();
        }
        return std::ranges::equal(old.children, value.children,
                                  [&](const Tree& a, const Tree& b) { return matchScalars(a, b, splices); });
    }

    /// The comments in text that is about to go. Only scalars can hold a '#' of their own.
    std::string commentsIn(const Tree& old, std::size_t from, std::size_t to, std::size_t indent) const {
        if (old.shape == Tree::Shape::Scalar) {
            const auto end = scalarEnd(text_, old);
            to = end ? to : lineEnd(from);
            from = end.value_or(from);
        }
        std::string comments;
        for (std::size_t at = text_.find('#', from); at < to; at = text_.find('#', lineEnd(at))) {
            comments += '\n' + std::string(indent, ' ') + text_.substr(at, lineEnd(at) - at);
        }
        return comments;
    }

    std::size_t flowValueEnd(const Tree& old, std::size_t from) const {
        if (const auto end = scalarEnd(text_, old); end && old.shape == Tree::Shape::Scalar) {
            return *end;
        }
        int depth = 0;
        for (; from < text_.size() && (depth > 0 || (text_[from] != ',' && text_[from] != '}')); ++from) {
            depth += static_cast<int>(text_[from] == '[' || text_[from] == '{') -
                     static_cast<int>(text_[from] == ']' || text_[from] == '}');
        }
        return from;
    }

    void replace(const Tree& map, const Tree& old, const Tree& value) {
        if (std::vector<Splice> splices; matchScalars(old, value, splices)) {
            std::ranges::reverse(splices);
            std::ranges::for_each(splices, [&](const Splice& splice) { apply(splice); });
            return;
        }
        const std::size_t from = text_.find(':', old.keyAt.byte) + 1;
        if (map.isFlow) {
            apply({from, flowValueEnd(old, from), ' ' + yamlInline(value)});
            return;
        }
        const auto indent = static_cast<std::size_t>(old.keyAt.column - 1);
        const std::size_t to = entryEnd(old);
        apply({from, to, yamlAfterKey(value, indent) + commentsIn(old, from, to, indent)});
    }

    std::string text_;
    bool crlf_;
};

/// How a file in `folder` names `file`, in a way that cannot be taken for a bundled name.
std::string nameFrom(const fs::path& folder, const fs::path& file) {
    const std::string name = pathFrom(folder, file);
    return findBundled(name) == nullptr ? name : "./" + name;
}

/// Keeps the files that the text names within reach when it moves to another folder.
void moveReferences(Patcher& patcher, const Schema& schema, const fs::path& from, const fs::path& to) {
    std::vector<std::string> paths{"base"};
    for (const Field& field : schema.fields) {
        if (field.type == Field::Type::Preset) {
            paths.insert(paths.end(), {field.path, field.path + ".base"});
        } else if (field.isFile) {
            paths.push_back(field.path);
        }
    }
    const Tree root = parseYaml(patcher.text(), "");
    for (const std::string& path : paths) {
        const Tree* node = root.findPath(path);
        if (node != nullptr && node->shape == Tree::Shape::Scalar && !node->text.empty() &&
            findBundled(node->text) == nullptr && fs::path(node->text).is_relative()) {
            patcher.set(path, valueTree(nameFrom(to, from / node->text)));
        }
    }
}

/// The bundled name or known file that gives exactly this preset.
std::optional<std::string> nameOf(const Definition& wanted, const Origin& origin, const fs::path& folder) {
    const auto gives = [&](const std::string& name) {
        try {
            return identical(wanted, *loadPreset(name, {wanted.schema().kind, folder}).definition);
        } catch (const BadInput&) {
            return false;
        }
    };
    if (findBundled(wanted.name) != nullptr && gives(wanted.name)) {
        return wanted.name;
    }
    for (const fs::path& file : origin.knownFiles) {
        if (gives(nameFrom(folder, file))) {
            return nameFrom(folder, file);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> patchYaml(const Origin& origin, const Definition& target, const fs::path& path) {
    if (origin.text.find('\0') != none) {
        return std::nullopt;
    }
    const std::string_view body = withoutByteOrderMark(origin.text);
    const fs::path folder = path.parent_path();
    Patcher patcher(body);
    const auto read = [&](bool checked) {
        return readPreset(patcher.text(), path,
                          {.kind = target.schema().kind, .folder = folder, .checkRelations = checked});
    };
    try {
        if (!origin.path.empty() &&
            nameFrom(folder, origin.path) != nameFrom(origin.path.parent_path(), origin.path)) {
            moveReferences(patcher, target.schema(), origin.path.parent_path(), folder);
        }
        auto current = read(false);
        for (const Field& slot : target.schema().fields) {
            if (slot.type != Field::Type::Preset ||
                identical(slot.nestedIn(*current), slot.nestedIn(target))) {
                continue;
            }
            if (const auto name = nameOf(slot.nestedIn(target), origin, folder)) {
                patcher.set(slot.path, valueTree(*name));
                current = read(false);
            }
        }
        // A second pass catches a field that followed another, as a cold target follows its compound.
        for (int pass = 0; pass < 2; ++pass) {
            for (const Difference& difference : diff(*read(false), target)) {
                patcher.set(difference.field->path, fieldTree(*difference.field, difference.after, path));
            }
        }
        if (identical(*read(true), target)) {
            return origin.text.substr(0, origin.text.size() - body.size()) + patcher.text();
        }
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace pitbench
