#pragma once

#include "model/units/unit.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace pitbench {

class Definition;
struct Schema;

struct Range {
    double min = 0.0;
    double max = 0.0;

    bool contains(double number) const { return number >= min && number <= max; }
};

using Rows = std::vector<std::vector<double>>;

/// A field's value as a file holds it: numbers are in the field's own unit.
using Value = std::variant<double, bool, std::string, Rows>;

struct Column {
    std::string key;
    const Unit* unit = &unit::none;
    Range range;
    bool optional = false; ///< A row may stop short of it, and it is then zero.
};

/// One row of a field table.
struct Field {
    enum class Type {
        Number,
        Integer,
        Flag,
        Text,
        Choice,
        Table,
        Paths,  ///< Some of `choices`, with spaces between them. A file lists them.
        Group,  ///< A heading; the fields under it follow.
        Preset, ///< Another definition held inside this one; its fields follow.
    };

    Type type = Type::Number;
    std::string path{}; ///< Dotted YAML path.
    std::string label{};
    std::string help{};
    const Unit* unit = &unit::none;
    Range range{}; ///< Of a number, or of a table's row count.
    std::vector<std::string> choices{};
    std::vector<Column> columns{};
    bool isGrid = false;   ///< A table whose one column repeats, in rows of any length.
    bool isMoney = false;  ///< A number with at most two decimals.
    bool isFile = false;   ///< Text that names a file: absolute here, and relative to its preset on disk.
    bool isColour = false; ///< Text such as "#bc271d".
    bool isRows = false;   ///< A group of like groups, which are shown as the rows of a table.
    bool isSpare = false;  ///< One of those rows, which files and lists leave out while it is blank.

    // The schema fills these in.
    const Field* parent = nullptr;
    const Field* end = nullptr; ///< Just past the last field under this one.

    std::function<Value(const Definition&)> get{};
    std::function<void(Definition&, const Value&)> set{};

    const Schema* nested = nullptr;
    std::string defaultPreset{}; ///< The bundled preset used when a file names none.
    std::function<Definition&(Definition&)> locate{};

    bool holdsValue() const { return type != Type::Group && type != Type::Preset; }
    bool isNumeric() const { return type == Type::Number || type == Type::Integer; }
    const Column& columnAt(std::size_t index) const { return columns[isGrid ? 0 : index]; }
    std::size_t leastColumns() const;

    /// "4" or "4 to 9"
    std::string rowLengths() const;
    bool takesRowOf(std::size_t cells) const {
        return isGrid || (cells >= leastColumns() && cells <= columns.size());
    }
    std::string_view key() const;
    std::string_view parentPath() const;
    const Definition& nestedIn(const Definition& owner) const;

    /// Whether the other, of the same schema, is under this one at any depth.
    bool contains(const Field* other) const { return other > this && other < end; }

    /// The nearest preset that this field is in; null for the schema's own.
    const Field* slot() const;

    /// For a preset: a field of the nested schema as it is in this one's, and the reverse.
    const Field* outer(const Field* inner) const;
    const Field* inner(const Field* outer) const;

    /// For a row: whether all its cells are zero or empty.
    bool isBlankIn(const Definition& owner) const;
    bool isInSpareRow() const { return isSpare || (parent != nullptr && parent->isSpare); }
};

/// Reads typed text as a value of this field. Throws BadValue.
Value parseValue(const Field& field, std::string_view text);

/// Throws BadValue, giving what is allowed, unless the field accepts the value.
void checkValue(const Field& field, const Value& value);
void checkCell(const Column& column, double number);

/// Text that parseValue() reads back exactly. A table is "1 2; 3 4".
std::string formatValue(const Value& value);

/// "0.5 to 6 bar"
std::string formatRange(Range range, const Unit& unit);

} // namespace pitbench
