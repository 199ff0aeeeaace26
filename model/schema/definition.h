#pragma once

#include "model/schema/field.h"
#include "model/schema/tree.h"

#include <cstdint>
#include <memory>

namespace pitbench {

/// The format version that this build writes, and the newest it reads.
inline constexpr int formatVersion = 2;

/// The field table of one kind of preset. Parents come before their children.
struct Schema {
    std::string kind;
    std::vector<Field> fields;

    const Field* find(std::string_view path) const;

    /// Throws BadValue, naming the nearest path, when there is no such field.
    const Field& at(std::string_view path) const;

    /// The fields directly under one, or at the top for null.
    std::vector<const Field*> childrenOf(const Field* parent) const;

    /// Once the table is whole, gives each field its parent and its end.
    void linkFields();
};

/// Something wrong with a field's value.
struct Problem {
    std::string path;
    std::string message;
    int row = -1; ///< In a table.
};
using Problems = std::vector<Problem>;

/// What every preset has. The kinds are plain data on top of this.
class Definition {
public:
    std::string name;
    std::string notes;
    std::string estimated; ///< The paths of values that are guesses, in the kinds that can have any.
    Tree extras;
    Tree expect; ///< Only a scenario has any: the ranges that `check` holds its summary to.

    /// The same for every version and copy of one preset, whatever it is called. It is never saved.
    std::uint64_t identity = 0;

    virtual ~Definition() = default;
    virtual const Schema& schema() const = 0;
    virtual std::unique_ptr<Definition> clone() const = 0;
    virtual void assign(const Definition& sameKind) = 0;

    /// Reports values that are in range one by one but do not fit together.
    virtual void checkRelations(Problems& /*problems*/) const {}

protected:
    Definition() = default;
    Definition(const Definition&) = default;
    Definition(Definition&&) = default;
    Definition& operator=(const Definition&) = default;
    Definition& operator=(Definition&&) = default;
};

template <class Kind>
class DefinitionOf : public Definition {
public:
    const Schema& schema() const override { return Kind::table(); }
    std::unique_ptr<Definition> clone() const override {
        return std::make_unique<Kind>(static_cast<const Kind&>(*this));
    }
    void assign(const Definition& sameKind) override {
        static_cast<Kind&>(*this) = dynamic_cast<const Kind&>(sameKind);
    }

private:
    DefinitionOf() = default;
    friend Kind;
};

/// Every value out of range and, when there is none, every broken relation.
Problems validate(const Definition& definition);

/// Throws BadInput, naming `source`, unless the definition is valid.
void requireValid(const Definition& definition, const std::string& source);

} // namespace pitbench
