#include "model/formats/preset_reader.h"

#include "model/defs/kinds.h"
#include "model/formats/expectations.h"
#include "model/formats/files.h"
#include "model/formats/migration.h"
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

std::string pathOf(const Field* parent, std::string_view key = {}) {
    return parent == nullptr ? std::string(key)
                             : fmt::format("{}{}{}", parent->path, key.empty() ? "" : ".", key);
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

    LoadedPreset read(const Tree& root, const std::string& fallbackName, Reading reading) {
        recipe_.schema = &schemaOf(root);
        readPresetMap(nullptr, root, false);
        if (root.find("base") == nullptr) {
            recipe_.values.insert({&recipe_.schema->at("name"), Value(fallbackName)});
        }
        std::unique_ptr<Definition> definition;
        if (reading == Reading::Whole) {
            definition =
                recipe_.resolve([this](const Field* slot, const std::string&) { return follow(slot); });
            for (const Problem& problem : diagnostics_.empty() ? validate(*definition) : Problems()) {
                report(positionOf(root, problem), problem.path, problem.message);
            }
        }
        if (!diagnostics_.empty()) {
            std::ranges::stable_sort(diagnostics_, {},
                                     [&](const Diagnostic& d) { return d.source == source_ ? d.line : 0; });
            throw BadInput(std::move(diagnostics_));
        }
        return {{std::move(recipe_)}, std::move(definition)};
    }

private:
    /// A source as the file spells it.
    struct Mention {
        std::string name;
        std::string path;
        Position at;
    };

    const Schema& schemaOf(const Tree& root) const {
        const Tree* kind = root.find("kind");
        const Tree* version = root.find("version");
        if (kind == nullptr || version == nullptr) {
            const std::string missing =
                fmt::format("the key '{}' is missing", kind == nullptr ? "kind" : "version");
            throw BadInput(
                source_, std::max(root.at.line, 1), std::max(root.at.column, 1),
                fmt::format("{}; a preset starts with lines such as 'kind: tyre' and 'version: {}'",
                            root.shape == Tree::Shape::Null ? "the file is empty" : missing, formatVersion));
        }
        try {
            if (kind->text == savedCarKind) {
                throw BadValue("this is a saved car, not a preset; simulate it or open it in the window");
            }
            const Schema& schema = makeDefinition(kind->text)->schema();
            if (!context_.kind.empty() && schema.kind != context_.kind) {
                throw BadValue(fmt::format("this is a preset of kind {}, where kind {} is needed", kind->text,
                                           context_.kind));
            }
            return schema;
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

    const std::string& kindIn(const Field* slot) const {
        return (slot == nullptr ? recipe_.schema : slot->nested)->kind;
    }

    bool takesExpectations(const Field* slot) const { return kindIn(slot) == Scenario::table().kind; }

    /// A map that is `filled` adjusts a preset, so the presets inside that one need no defaults.
    void readPresetMap(const Field* slot, const Tree& map, bool filled) {
        const Tree* kind = map.find("kind");
        if (kind != nullptr && !sameLetters(kind->text, kindIn(slot))) {
            report(kind->at, pathOf(slot, "kind"),
                   fmt::format("expected {}, found {}", kindIn(slot), shapeName(*kind)));
            return;
        }
        const Tree* base = map.find("base");
        if (base != nullptr) {
            readReference(slot, *base, pathOf(slot, "base"));
        }
        if (const Tree* extras = map.find("extras")) {
            if (extras->shape == Tree::Shape::Scalar || extras->shape == Tree::Shape::List) {
                report(extras->at, pathOf(slot, "extras"), "expected a map, found " + shapeName(*extras));
            }
            checkExtras(*extras);
            recipe_.extras.insert({slot, *extras});
        }
        if (const Tree* expect = map.find("expect"); expect != nullptr && takesExpectations(slot)) {
            readExpectations(*expect, source_, diagnostics_);
            checkExtras(*expect);
            Tree quoted = *expect;
            quoteWords(quoted);
            recipe_.expect = std::move(quoted);
        }
        readGroup(slot, map, filled || base != nullptr);
    }

    void readReference(const Field* slot, const Tree& name, const std::string& path) {
        if (name.shape != Tree::Shape::Scalar || name.text.empty()) {
            report(name.at, path, "expected a preset's name or file, found " + shapeName(name));
            return;
        }
        recipe_.sources[slot] = sourceNamed(name.text, {kindIn(slot), context_.folder});
        mentions_[slot] = {name.text, path, name.at};
    }

    std::shared_ptr<const Definition> follow(const Field* slot) {
        const Mention& mention = mentions_.at(slot);
        try {
            return loadPreset(mention.name,
                              {kindIn(slot), context_.folder, context_.depth + 1, context_.progress})
                .definition;
        } catch (const BadInput& error) {
            for (const Diagnostic& inner : error.diagnostics()) {
                if (inner.line == 0) {
                    report(mention.at, mention.path, inner.text());
                } else {
                    diagnostics_.push_back(inner);
                }
            }
            return nullptr;
        }
    }

    void readGroup(const Field* group, const Tree& map, bool filled) {
        std::vector<std::string> keys;
        if (group == nullptr || group->nested != nullptr) {
            keys = {"kind", "version", "base", "extras"};
            keys.insert(keys.end(), takesExpectations(group) ? 1 : 0, "expect");
        }
        const Tree absent;
        for (const Field* field : recipe_.schema->childrenOf(group)) {
            keys.emplace_back(field->key());
            const Tree* entry = map.find(field->key());
            if (field->type == Field::Type::Group) {
                if (entry != nullptr && entry->shape != Tree::Shape::Map &&
                    entry->shape != Tree::Shape::Null) {
                    report(entry->at, field->path, "expected a map of fields, found " + shapeName(*entry));
                }
                readGroup(field, entry != nullptr ? *entry : absent, filled);
            } else if (field->type == Field::Type::Preset) {
                readSlot(*field, entry, filled);
            } else if (entry != nullptr) {
                readValue(*field, *entry);
            }
        }
        if (map.shape == Tree::Shape::Map) {
            checkKeys(map, keys, pathOf(group));
        }
    }

    void readSlot(const Field& slot, const Tree* entry, bool filled) {
        if (entry == nullptr) {
            if (!filled) {
                readReference(&slot, {.shape = Tree::Shape::Scalar, .text = slot.defaultPreset}, slot.path);
            }
        } else if (entry->shape != Tree::Shape::Map) {
            readReference(&slot, *entry, slot.path);
        } else {
            // With neither a kind nor a base of its own, the map adjusts what the slot would have held.
            const bool adjusts = entry->find("kind") == nullptr && entry->find("base") == nullptr;
            if (adjusts) {
                readSlot(slot, nullptr, filled);
            } else {
                recipe_.sources[&slot] = "";
            }
            readPresetMap(&slot, *entry, adjusts);
        }
    }

    void readValue(const Field& field, const Tree& entry) {
        Position at = entry.at;
        try {
            Value value;
            if (field.type == Field::Type::Table) {
                value = readRows(field, entry, at);
            } else if (field.type == Field::Type::Paths && entry.shape == Tree::Shape::List) {
                value = parseValue(field, wordsOf(entry));
            } else if (entry.shape == Tree::Shape::Scalar || entry.shape == Tree::Shape::Null) {
                value = parseValue(field, field.isFile ? pathNamed(context_.folder, entry.text) : entry.text);
            } else {
                throw BadValue("expected a single value, found " + shapeName(entry));
            }
            at = entry.at;
            checkValue(field, value);
            recipe_.values.insert({&field, std::move(value)});
        } catch (const BadValue& error) {
            report(at, field.path, error.what());
        }
    }

    static std::string wordsOf(const Tree& list) {
        std::string words;
        for (const Tree& item : list.children) {
            if (item.shape != Tree::Shape::Scalar) {
                throw BadValue("expected a field's path, found " + shapeName(item));
            }
            words += item.text + ' ';
        }
        return words;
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
            if (!field.takesRowOf(cells.size())) {
                throw BadValue(
                    fmt::format("expected a row of {} numbers, found {}", field.rowLengths(), cells.size()));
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
    Recipe recipe_;
    std::map<const Field*, Mention> mentions_;
    std::vector<Diagnostic> diagnostics_;
};

} // namespace

LoadedPreset readPresetText(std::string text, const std::filesystem::path& source, const LoadContext& context,
                            Reading reading) {
    Tree root = parseYaml(text, source.string(), context.progress);
    migrate(root, source);
    LoadedPreset preset = PresetReader(source.string(), context).read(root, source.stem().string(), reading);
    preset.text = std::move(text);
    preset.path = source;
    return preset;
}

std::unique_ptr<Definition> readPreset(const Tree& root, const std::filesystem::path& source,
                                       const LoadContext& context) {
    return PresetReader(source.string(), context)
        .read(root, source.stem().string(), Reading::Whole)
        .definition;
}

std::unique_ptr<Definition> readPreset(std::string_view text, const std::filesystem::path& source,
                                       const LoadContext& context) {
    return readPresetText(std::string(text), source, context, Reading::Whole).definition;
}

} // namespace pitbench
