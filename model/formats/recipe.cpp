#include "model/formats/recipe.h"

#include "model/defs/kinds.h"

#include <filesystem>

namespace pitbench {
namespace {

/// Copies the entries of the field and all under it, in place of those that were there.
template <class Map>
void copyUnder(const Field& field, const Map& from, Map& to) {
    to.erase(to.lower_bound(&field), to.lower_bound(field.end));
    to.insert(from.lower_bound(&field), from.lower_bound(field.end));
}

template <class Map>
void mergeEntries(const Map& before, const Map& after, Map& to) {
    for (const Field* key : differingKeys(before, after)) {
        to.erase(key);
        if (const auto entry = after.find(key); entry != after.end()) {
            to.insert(*entry);
        }
    }
}

/// Adds the entries of a slot's source that the recipe has not replaced.
template <class Map>
void inherit(const Recipe& outer, const Field* slot, const Map& inner, Map& to) {
    for (const auto& [key, entry] : inner) {
        const Field* field = slot == nullptr ? key : slot->outer(key);
        const Field* around = field == slot || field->nested != nullptr ? field : field->slot();
        while (around != slot && !outer.sources.contains(around)) {
            around = around->slot();
        }
        if (around == slot) {
            to.insert({field, entry});
        }
    }
}

} // namespace

std::unique_ptr<Definition> Recipe::resolve(const Resolver& resolver) const {
    std::unique_ptr<Definition> definition = makeDefinition(schema->kind);
    const auto partAt = [&](const Field* slot) -> Definition& {
        return slot == nullptr ? *definition : slot->locate(*definition);
    };
    // Both maps are in table order, which has each preset before all that is in it or depends on it.
    for (const auto& [slot, source] : sources) {
        Definition& part = partAt(slot);
        if (const auto given = source.empty() ? makeDefinition(part.schema().kind) : resolver(slot, source)) {
            part.assign(*given);
        }
    }
    for (const auto& [field, value] : values) {
        field->set(*definition, *value);
    }
    for (const auto& [slot, tree] : extras) {
        partAt(slot).extras = *tree;
    }
    if (expect) {
        definition->expect = **expect;
    }
    return definition;
}

void Recipe::link(const Field& slot, const std::string& source) {
    restore(slot, {});
    sources[&slot] = source;
}

void Recipe::record(std::vector<Difference> changes, const Recipe& kept, const Resolver& resolver) {
    if (changes.empty()) {
        return;
    }
    for (const Difference& change : changes) {
        values.erase(change.field);
    }
    const std::unique_ptr<Definition> inherited = resolve(resolver);
    for (Difference& change : changes) {
        const Field& field = *change.field;
        if (kept.values.contains(&field) || field.get(*inherited) != change.after) {
            field.set(*inherited, change.after);
            values.insert({&field, std::move(change.after)});
        }
    }
}

void Recipe::restore(const Field& field, const Recipe& other) {
    copyUnder(field, other.sources, sources);
    copyUnder(field, other.values, values);
    copyUnder(field, other.extras, extras);
}

void Recipe::merge(const Recipe& before, const Recipe& after) {
    mergeEntries(before.sources, after.sources, sources);
    mergeEntries(before.values, after.values, values);
    mergeEntries(before.extras, after.extras, extras);
}

void Recipe::absorb(const std::string& source, const Recipe& inner, const Resolver& resolver) {
    const std::unique_ptr<Definition> wanted = resolve(resolver);
    const Recipe outer = *this;
    for (const auto& [slot, named] : outer.sources) {
        if (named != source) {
            continue;
        }
        sources.erase(slot);
        inherit(outer, slot, inner.sources, sources);
        inherit(outer, slot, inner.values, values);
        inherit(outer, slot, inner.extras, extras);
        if (slot != nullptr) {
            sources.insert({slot, ""});
        } else if (!expect) {
            expect = inner.expect;
        }
    }
    record(diff(*resolve(resolver), *wanted), Recipe(*this), resolver);
}

void Recipe::renameSource(const std::string& from, const std::string& to) {
    for (auto& [slot, source] : sources) {
        source = source == from ? to : source;
    }
}

bool Recipe::names(const std::string& source) const {
    return std::ranges::any_of(sources, [&](const auto& entry) { return entry.second == source; });
}

bool Recipe::overrides(const Field& slot) const {
    return std::any_of(values.lower_bound(&slot), values.lower_bound(slot.end),
                       [&](const auto& entry) { return entry.first->slot() == &slot; });
}

Recipe recipeOf(const Definition& definition) {
    Recipe recipe{&definition.schema()};
    const auto addExtras = [&](const Field* slot, const Definition& part) {
        if (part.extras.shape != Tree::Shape::Null) {
            recipe.extras.insert({slot, part.extras});
        }
    };
    addExtras(nullptr, definition);
    for (const Field& field : definition.schema().fields) {
        if (field.nested != nullptr) {
            recipe.sources[&field] = "";
            addExtras(&field, field.nestedIn(definition));
        } else if (field.holdsValue() && !(field.isInSpareRow() && field.parent->isBlankIn(definition))) {
            Value value = field.get(definition);
            const bool optional = field.key() == "notes" || field.type == Field::Type::Paths;
            if (!optional || value != Value(std::string())) {
                recipe.values.insert(recipe.values.end(), {&field, std::move(value)});
            }
        }
    }
    if (definition.expect.shape != Tree::Shape::Null) {
        recipe.expect = definition.expect;
    }
    return recipe;
}

bool isFileSource(const std::string& source) {
    return std::filesystem::path(source).is_absolute();
}

} // namespace pitbench
