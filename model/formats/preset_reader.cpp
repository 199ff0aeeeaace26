#include "model/formats/preset_reader.h"

#include "model/defs/kinds.h"
#include "model/formats/expectations.h"
#include "model/formats/files.h"
#include "model/formats/yaml_parser.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace pitbench {
namespace {

constexpr std::size_t mostDiagnostics = 200;

std::string shapeName(const Tree& tree) {
    constexpr std::array names{"nothing", "a single value", "a list", "a map"};
    return tree.shape == Tree::Shape::Scalar ? cited(tree.text) : names[static_cast<std::size_t>(tree.shape)];
}

std::string joined(std::string_view parent, std::string_view key) {
    return fmt::format("{}{}{}", parent, parent.empty() || key.empty() ? "" : ".", key);
}

bool takesExpectations(const Definition& definition) {
    return &definition.schema() == &Scenario::table();
}

/// JSON quotes every word and YAML need not, which must not make two scenarios differ.
void quoteWords(Tree& tree) {
    tree.isString = tree.shape == Tree::Shape::Scalar && !plainNumber(tree.text) && tree.text != "true" &&
                    tree.text != "false";
    tree.keyIsString = false;
    std::ranges::for_each(tree.children, quoteWords);
}

class PresetReader {
public:
    PresetReader(std::string source, LoadContext context)
        : source_(std::move(source)), context_(std::move(context)) {}

    std::unique_ptr<Definition> read(const Tree& root, const std::string& fallbackName) {
        std::unique_ptr<Definition> definition = startFrom(root);
        definition->name = fallbackName;
        readPresetMap(*definition, root, "", false);
        if (diagnostics_.empty() && context_.checkRelations) {
            for (const Problem& problem : validate(*definition)) {
                report(positionOf(root, problem), problem.path, problem.message);
            }
        }
        if (!diagnostics_.empty()) {
            std::ranges::stable_sort(diagnostics_, {},
                                     [&](const Diagnostic& d) { return d.source == source_ ? d.line : 0; });
            throw BadInput(std::move(diagnostics_));
        }
        return definition;
    }

private:
    std::unique_ptr<Definition> startFrom(const Tree& root) const {
        const Tree* kind = root.find("kind");
        const Tree* version = root.find("version");
        if (kind == nullptr || version == nullptr) {
            const std::string missing =
                fmt::format("the key '{}' is missing", kind == nullptr ? "kind" : "version");
            throw BadInput(source_, std::max(root.at.line, 1), std::max(root.at.column, 1),
                           fmt::format("{}; a preset starts with lines such as 'kind: tyre' and 'version: 1'",
                                       root.shape == Tree::Shape::Null ? "the file is empty" : missing));
        }
        checkVersion(*version, source_);
        try {
            if (kind->text == savedCarKind) {
                throw BadValue("this is a saved car, not a preset; simulate it or open it in the window");
            }
            auto definition = makeDefinition(kind->text);
            if (!context_.kind.empty() && definition->schema().kind != context_.kind) {
                throw BadValue(fmt::format("this is a preset of kind {}, where kind {} is needed", kind->text,
                                           context_.kind));
            }
            return definition;
        } catch (const BadValue& error) {
            throw BadInput(source_, kind->at.line, kind->at.column, error.what());
        }
    }

    static Position positionOf(const Tree& root, const Problem& problem) {
        const Tree* node = &root;
        for (const std::string_view key : split(problem.path, '.')) {
            const Tree* child = node->find(key);
            if (child == nullptr) {
                return node->keyAt.line > 0 ? node->keyAt : node->at;
            }
            node = child;
        }
        return problem.row >= 0 && problem.row < std::ssize(node->children) ? node->children[problem.row].at
                                                                            : node->at;
    }

    void report(const Position& at, std::string_view path, const std::string& message) {
        diagnostics_.push_back(
            {source_, at.line, at.column, path.empty() ? message : fmt::format("{}: {}", path, message)});
        if (diagnostics_.size() >= mostDiagnostics) {
            diagnostics_.push_back({source_, at.line, at.column, "too many problems; stopping here"});
            throw BadInput(std::move(diagnostics_));
        }
    }

    void readPresetMap(Definition& definition, const Tree& map, const std::string& outerPath, bool filled) {
        const Tree* kind = map.find("kind");
        if (kind != nullptr && !sameLetters(kind->text, definition.schema().kind)) {
            report(kind->at, joined(outerPath, "kind"),
                   fmt::format("expected {}, found {}", definition.schema().kind, shapeName(*kind)));
            return;
        }
        if (const Tree* version = map.find("version")) {
            checkVersion(*version, source_);
        }
        const Tree* base = map.find("base");
        if (base != nullptr) {
            readReference(definition, *base, joined(outerPath, "base"));
        }
        if (const Tree* extras = map.find("extras")) {
            if (extras->shape == Tree::Shape::Scalar || extras->shape == Tree::Shape::List) {
                report(extras->at, joined(outerPath, "extras"),
                       "expected a map, found " + shapeName(*extras));
            }
            checkExtras(*extras);
            definition.extras = *extras;
        }
        if (const Tree* expect = map.find("expect"); expect != nullptr && takesExpectations(definition)) {
            readExpectations(*expect, source_, diagnostics_);
            checkExtras(*expect);
            quoteWords(definition.expect = *expect);
        }
        readGroup(definition, map, {"", outerPath, filled || base != nullptr});
    }

    void readReference(Definition& definition, const Tree& name, const std::string& path) {
        try {
            if (name.shape != Tree::Shape::Scalar) {
                throw BadValue("expected a preset's name or file, found " + shapeName(name));
            }
            definition.assign(
                *loadPreset(name.text, {definition.schema().kind, context_.folder, context_.depth + 1})
                     .definition);
        } catch (const BadValue& error) {
            report(name.at, path, error.what());
        } catch (const BadInput& error) {
            for (const Diagnostic& inner : error.diagnostics()) {
                if (inner.line == 0) {
                    report(name.at, path, inner.text());
                } else {
                    diagnostics_.push_back(inner);
                }
            }
        }
    }

    struct Scope {
        std::string group;     ///< Path inside the definition being read.
        std::string outerPath; ///< Of that definition in the file.
        bool filled = false;   ///< From a base, so that its presets need no defaults.
    };

    /// Goes in table order, not file order, because a field may depend on a preset before it.
    void readGroup(Definition& definition, const Tree& map, const Scope& scope) {
        std::vector<std::string> keys;
        if (scope.group.empty()) {
            keys = {"kind", "version", "base", "extras"};
            keys.insert(keys.end(), takesExpectations(definition) ? 1 : 0, "expect");
        }
        const Tree absent;
        for (const Field& field : definition.schema().fields) {
            if (field.parentPath() != scope.group) {
                continue;
            }
            keys.emplace_back(field.key());
            const Tree* entry = map.find(field.key());
            const std::string path = joined(scope.outerPath, field.path);
            if (field.type == Field::Type::Group) {
                if (entry != nullptr && entry->shape != Tree::Shape::Map &&
                    entry->shape != Tree::Shape::Null) {
                    report(entry->at, path, "expected a map of fields, found " + shapeName(*entry));
                }
                readGroup(definition, entry != nullptr ? *entry : absent,
                          {field.path, scope.outerPath, scope.filled});
            } else if (field.type == Field::Type::Preset) {
                readSlot(field.locate(definition), field, entry, path, scope.filled);
            } else if (entry != nullptr) {
                readValue(definition, field, *entry, path);
            }
        }
        if (map.shape == Tree::Shape::Map) {
            checkKeys(map, keys, joined(scope.outerPath, scope.group));
        }
    }

    void readSlot(Definition& nested, const Field& field, const Tree* entry, const std::string& path,
                  bool filled) {
        if (entry == nullptr) {
            if (!filled) {
                readReference(nested, {.shape = Tree::Shape::Scalar, .text = field.defaultPreset}, path);
            }
        } else if (entry->shape != Tree::Shape::Map) {
            readReference(nested, *entry, path);
        } else {
            // With neither a kind nor a base of its own, the map adjusts what the slot would have held.
            const bool adjusts = entry->find("kind") == nullptr && entry->find("base") == nullptr;
            if (adjusts) {
                readSlot(nested, field, nullptr, path, filled);
            } else {
                nested.assign(*makeDefinition(field.nested->kind));
            }
            readPresetMap(nested, *entry, path, adjusts);
        }
    }

    void readValue(Definition& definition, const Field& field, const Tree& entry, const std::string& path) {
        Position at = entry.at;
        try {
            Value value;
            if (field.type == Field::Type::Table) {
                value = readRows(field, entry, at);
            } else if (entry.shape == Tree::Shape::Scalar || entry.shape == Tree::Shape::Null) {
                value = parseValue(field, field.isFile ? pathNamed(context_.folder, entry.text) : entry.text);
            } else {
                throw BadValue("expected a single value, found " + shapeName(entry));
            }
            at = entry.at;
            checkValue(field, value);
            field.set(definition, value);
        } catch (const BadValue& error) {
            report(at, path, error.what());
        }
    }

    /// Moves `at` along, so that it points at whatever a thrown error is about.
    static Rows readRows(const Field& field, const Tree& list, Position& at) {
        if (list.shape != Tree::Shape::List) {
            throw BadValue("expected a list, found " + shapeName(list));
        }
        Rows rows;
        for (const Tree& item : list.children) {
            at = item.at;
            const auto cells =
                item.shape == Tree::Shape::List ? std::span(item.children) : std::span(&item, 1);
            if (!field.isGrid && cells.size() != field.columns.size()) {
                throw BadValue(fmt::format("expected a row of {} numbers, found {}", field.columns.size(),
                                           cells.size()));
            }
            auto& row = rows.emplace_back();
            for (const Tree& cell : cells) {
                at = cell.at;
                const Column& column = field.columnAt(row.size());
                checkCell(column, row.emplace_back(parseAmount(cell.text, *column.unit)));
            }
        }
        return rows;
    }

    void checkKeys(const Tree& map, const std::vector<std::string>& known, std::string_view path) {
        std::map<std::string, int> firstLines;
        for (const Tree& entry : map.children) {
            const std::string key = known.empty() ? entry.key : lowerCase(entry.key);
            if (const auto [first, isNew] = firstLines.emplace(key, entry.keyAt.line); !isNew) {
                report(
                    entry.keyAt, "",
                    fmt::format("duplicate key {}; it is first on line {}", cited(entry.key), first->second));
            } else if (!known.empty() && key == "<<") {
                report(entry.keyAt, path,
                       "YAML merge keys are not supported; use 'base' to start from another preset");
            } else if (!known.empty() && map.isFlow && plainNumber(key)) {
                report(entry.keyAt, path, "inside brackets a comma separates values; write a decimal point");
            } else if (!known.empty() && std::ranges::count(known, key) == 0) {
                report(entry.keyAt, "",
                       fmt::format("unknown key {}{}; the nearest is '{}'", cited(entry.key),
                                   path.empty() ? "" : fmt::format(" in {}", path), nearest(key, known)));
            }
        }
    }

    void checkExtras(const Tree& tree) {
        if (!isUtf8(tree.text) || !isUtf8(tree.key)) {
            report(tree.at, "extras", "is not UTF-8 text");
        }
        if (tree.shape == Tree::Shape::Map) {
            checkKeys(tree, {}, "");
        }
        for (const Tree& child : tree.children) {
            checkExtras(child);
        }
    }

    std::string source_;
    LoadContext context_;
    std::vector<Diagnostic> diagnostics_;
};

} // namespace

void checkVersion(const Tree& version, const std::string& source) {
    const double number = plainNumber(version.text).value_or(0.0);
    if (number != formatVersion) {
        throw BadInput(
            source, version.at.line, version.at.column,
            number > formatVersion
                ? fmt::format("version {} is from a newer Pitbench; this one reads version {}", version.text,
                              formatVersion)
                : fmt::format("version: expected {}, found {}", formatVersion, shapeName(version)));
    }
}

std::unique_ptr<Definition> readPreset(const Tree& root, const std::filesystem::path& source,
                                       const LoadContext& context) {
    return PresetReader(source.string(), context).read(root, source.stem().string());
}

std::unique_ptr<Definition> readPreset(std::string_view text, const std::filesystem::path& source,
                                       const LoadContext& context) {
    return readPreset(parseYaml(text, source.string()), source, context);
}

} // namespace pitbench
