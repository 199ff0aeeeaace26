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
    bool isGrid = false;  ///< A table whose one column repeats, in rows of any length.
    bool isMoney = false; ///< A number with at most two decimals.
    bool isFile = false;  ///< Text that names a file: absolute here, and relative to its preset on disk.

    std::function<Value(const Definition&)> get{};
    std::function<void(Definition&, const Value&)> set{};

    const Schema* nested = nullptr;
    std::string defaultPreset{}; ///< The bundled preset used when a file names none.
    std::function<Definition&(Definition&)> locate{};

    bool holdsValue() const { return type != Type::Group && type != Type::Preset; }
    bool isNumeric() const { return type == Type::Number || type == Type::Integer; }
    const Column& columnAt(std::size_t index) const { return columns[isGrid ? 0 : index]; }
    std::string_view key() const;
    std::string_view parentPath() const;
    const Definition& nestedIn(const Definition& owner) const;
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
