#pragma once

#include "model/schema/diff.h"

#include <map>
#include <optional>
#include <set>

namespace pitbench {

/// A value that copies of a recipe share, because a track's points are many and each undo step is a copy.
template <class T>
class Shared {
public:
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    bool operator==(const Shared& other) const { return value_ == other.value_ || **this == *other; }

private:
    std::shared_ptr<const T> value_;
};

/// Gives the definition that a slot's source stands for, or null to leave the slot as it is. The slot is null
/// for the base.
using Resolver =
    std::function<std::shared_ptr<const Definition>(const Field* slot, const std::string& source)>;

/// What a preset's file says: which presets it is made from, and which values it sets over theirs.
///
/// A source is a bundled preset's name or a file's absolute path. An empty one stands for a preset that is
/// written out in place. A null slot is the preset itself, whose source is its base.
struct Recipe {
    const Schema* schema = nullptr;
    std::map<const Field*, std::string> sources{};
    std::map<const Field*, Shared<Value>> values{};
    std::map<const Field*, Shared<Tree>> extras{};
    std::optional<Shared<Tree>> expect{};

    bool operator==(const Recipe&) const = default;

    /// The definition that it gives, which need not be valid.
    std::unique_ptr<Definition> resolve(const Resolver& resolver) const;

    /// Fills a slot from another preset, dropping all that was set inside it.
    void link(const Field& slot, const std::string& source);

    /// Sets each field to its later value. One that it would inherit anyway is left out, unless `kept` has
    /// it.
    void record(std::vector<Difference> changes, const Recipe& kept, const Resolver& resolver);

    /// Makes this field and all under it as they are in the other.
    void restore(const Field& field, const Recipe& other);

    /// Makes the changes that turn `before` into `after`, and keeps the rest.
    void merge(const Recipe& before, const Recipe& after);

    /// Takes in the recipe of a source, so as to give the same definition without naming it.
    void absorb(const std::string& source, const Recipe& inner, const Resolver& resolver);

    void renameSource(const std::string& from, const std::string& to);
    bool names(const std::string& source) const;

    /// Whether it sets any of the slot's own values, not counting those of presets further in.
    bool overrides(const Field& slot) const;
};

/// Every value of a definition, with the presets that it holds written out in place.
Recipe recipeOf(const Definition& definition);

/// The keys that only one of two recipes' maps has, or that they hold differently, in table order.
template <class Map>
std::set<const Field*> differingKeys(const Map& a, const Map& b) {
    std::set<const Field*> keys;
    for (const auto& [one, other] : {std::pair(&a, &b), {&b, &a}}) {
        for (const auto& [key, value] : *one) {
            if (const auto found = other->find(key); found == other->end() || !(found->second == value)) {
                keys.insert(key);
            }
        }
    }
    return keys;
}

/// Whether a source is a file, and neither a bundled name nor empty.
bool isFileSource(const std::string& source);

} // namespace pitbench
