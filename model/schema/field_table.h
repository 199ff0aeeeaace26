#pragma once

#include "model/schema/estimates.h"

#include <algorithm>
#include <utility>

namespace pitbench {

/// One column of a table field whose rows are `Row`.
template <class Row, class Q>
struct ColumnOf {
    Q Row::* member;
    const char* key;
    const UnitOf<Q>* unit;
    Range range;
    bool optional = false;
};

template <class Row, class Q>
ColumnOf<Row, Q> column(Q Row::* member, const char* key, const UnitOf<Q>& unit, Range range) {
    return {member, key, &unit, range};
}

template <class Row, class Q>
ColumnOf<Row, Q> optionalColumn(Q Row::* member, const char* key, const UnitOf<Q>& unit, Range range) {
    return {member, key, &unit, range, true};
}

/// Drops the columns at the end that are zero in every row, down to `least`.
void trimColumns(Rows& rows, std::size_t least);

/// Appends the fields of a preset that is held inside another, under `slot`.
void appendNested(Schema& schema, const Field& slot);

/// Writes the rows of a schema for the members of `Part`, a definition or a struct inside one.
template <class Part>
class FieldTable {
public:
    using Locate = std::function<Part&(Definition&)>;

    FieldTable(Schema& schema, std::string prefix, Locate locate)
        : schema_(&schema), prefix_(std::move(prefix)), locate_(std::move(locate)) {}

    template <class Q>
    void number(Q Part::* member, const char* key, const UnitOf<Q>& unit, Range range, const char* label,
                const char* help) const {
        Field& field = add(Field::Type::Number, key, label, help);
        field.unit = &unit;
        field.range = range;
        bind(
            field,
            [member, &unit](const Part& part) { return unit.exactlyFromSi(unit.siValue(part.*member)); },
            [member, &unit](Part& part, const Value& value) {
                part.*member = unit(std::get<double>(value));
            });
    }

    void ratio(double Part::* member, const char* key, Range range, const char* label,
               const char* help) const {
        number(member, key, unit::none, range, label, help);
    }

    void money(double Part::* member, const char* key, const char* label, const char* help) const {
        ratio(member, key, {0, 1e9}, label, help);
        schema_->fields.back().isMoney = true;
    }

    void integer(int Part::* member, const char* key, Range range, const char* label,
                 const char* help) const {
        Field& field = add(Field::Type::Integer, key, label, help);
        field.range = range;
        bind(
            field, [member](const Part& part) { return static_cast<double>(part.*member); },
            [member](Part& part, const Value& value) {
                part.*member = static_cast<int>(std::get<double>(value));
            });
    }

    void flag(bool Part::* member, const char* key, const char* label, const char* help) const {
        plain(Field::Type::Flag, member, key, label, help);
    }

    void text(std::string Part::* member, const char* key, const char* label, const char* help) const {
        plain(Field::Type::Text, member, key, label, help);
    }

    void file(std::string Part::* member, const char* key, const char* label, const char* help) const {
        text(member, key, label, help);
        schema_->fields.back().isFile = true;
    }

    void colour(std::string Part::* member, const char* key, const char* label, const char* help) const {
        text(member, key, label, help);
        schema_->fields.back().isColour = true;
    }

    /// After the kind's own values, and before the presets inside it.
    void estimates() const { appendEstimates(*schema_); }

    /// `names` are in the order of the enumerators.
    template <class Enum>
    void choice(Enum Part::* member, const char* key, const std::vector<std::string>& names,
                const char* label, const char* help) const {
        Field& field = add(Field::Type::Choice, key, label, help);
        field.choices = names;
        bind(
            field,
            [member, names](const Part& part) { return names.at(static_cast<std::size_t>(part.*member)); },
            [member, names](Part& part, const Value& value) {
                part.*member =
                    static_cast<Enum>(std::ranges::find(names, std::get<std::string>(value)) - names.begin());
            });
    }

    template <class Row, class... Q>
    void rows(std::vector<Row> Part::* member, const char* key, Range count, const char* label,
              const char* help, ColumnOf<Row, Q>... columns) const {
        Field& field = add(Field::Type::Table, key, label, help);
        field.range = count;
        field.columns = {Column{columns.key, columns.unit, columns.range, columns.optional}...};
        const std::size_t least = field.leastColumns();
        bind(
            field,
            [=](const Part& part) {
                Rows cells;
                for (const Row& row : part.*member) {
                    cells.push_back(
                        {columns.unit->exactlyFromSi(columns.unit->siValue(row.*columns.member))...});
                }
                trimColumns(cells, least);
                return cells;
            },
            [=](Part& part, const Value& value) {
                (part.*member).clear();
                for (const auto& cells : std::get<Rows>(value)) {
                    Row& row = (part.*member).emplace_back();
                    auto cell = cells.begin();
                    ((row.*columns.member = (*columns.unit)(cell == cells.end() ? 0.0 : *cell++)), ...);
                }
            });
    }

    void grid(Rows Part::* member, const char* key, Range count, const Column& cell, const char* label,
              const char* help) const {
        plain(Field::Type::Table, member, key, label, help);
        Field& field = schema_->fields.back();
        field.range = count;
        field.columns = {cell};
        field.isGrid = true;
    }

    /// Where the part is an array.
    auto element(int index, const char* key, const char* label) const {
        using Inner = typename Part::value_type;
        return FieldTable<Inner>(
            *schema_, add(Field::Type::Group, key, label, "").path + ".",
            [index, locate = locate_](Definition& d) -> Inner& { return locate(d)[index]; });
    }

    /// For the members that the part inherits.
    template <class Base>
    FieldTable<Base> base() const {
        return {*schema_, prefix_, [locate = locate_](Definition& d) -> Base& { return locate(d); }};
    }

    /// The field that was added last.
    Field& last() const { return schema_->fields.back(); }

    template <class Inner>
    FieldTable<Inner> group(Inner Part::* member, const char* key, const char* label) const {
        const std::string prefix = add(Field::Type::Group, key, label, "").path + ".";
        return {*schema_, prefix,
                [member, locate = locate_](Definition& d) -> Inner& { return locate(d).*member; }};
    }

    template <class Kind>
    void preset(Kind Part::* member, const char* key, const char* fallback, const char* label,
                const char* help) const {
        Field& field = add(Field::Type::Preset, key, label, help);
        field.nested = &Kind::table();
        field.defaultPreset = fallback;
        field.locate = [member, locate = locate_](Definition& d) -> Definition& { return locate(d).*member; };
        appendNested(*schema_, Field(field));
    }

    /// With bind(), for a field that is more than one member.
    Field& add(Field::Type type, const char* key, const char* label, const char* help) const {
        return schema_->fields.emplace_back(
            Field{.type = type, .path = prefix_ + key, .label = label, .help = help});
    }

    template <class Get, class Set>
    void bind(Field& field, const Get& get, const Set& set) const {
        // Locating only finds the member, so the cast changes nothing.
        field.get = [get, locate = locate_](const Definition& d) {
            return Value(get(locate(const_cast<Definition&>(d))));
        };
        field.set = [set, locate = locate_](Definition& d, const Value& value) { set(locate(d), value); };
    }

private:
    template <class T>
    void plain(Field::Type type, T Part::* member, const char* key, const char* label,
               const char* help) const {
        bind(
            add(type, key, label, help), [member](const Part& part) { return part.*member; },
            [member](Part& part, const Value& value) { part.*member = std::get<T>(value); });
    }

    Schema* schema_;
    std::string prefix_;
    Locate locate_;
};

/// The schema of a kind: its name and notes, then the rows that `describe` writes.
template <class Kind>
Schema makeSchema(const char* kind, void (*describe)(const FieldTable<Kind>&)) {
    Schema schema{kind, {}};
    const FieldTable<Kind> table(schema, "", [](Definition& d) -> Kind& { return static_cast<Kind&>(d); });
    table.text(&Kind::name, "name", "Name", "What the preset is called.");
    table.text(&Kind::notes, "notes", "Notes", "Your own words; Pitbench never reads them.");
    describe(table);
    schema.linkFields();
    return schema;
}

} // namespace pitbench
