#include "model/schema/field.h"

#include "model/schema/definition.h"
#include "model/units/money.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace pitbench {
namespace {

bool parseFlag(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off") {
        return false;
    }
    throw BadValue("expected true or false, found " + cited(text));
}

/// Takes "1 2; 3 4" and "[[1, 2], [3, 4]]" alike. Commas separate, so they cannot mark decimals here.
Rows parseRows(const Field& field, std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '[' || c == ',' || c == '\t'; }, ' ');
    std::ranges::replace_if(text, [](char c) { return c == ']' || c == '\n'; }, ';');
    Rows rows;
    for (const std::string_view line : split(text, ';')) {
        std::vector<std::string_view> words = split(line, ' ');
        std::erase(words, "");
        // A line too long for one row holds several.
        const std::size_t length =
            field.isGrid || words.size() <= field.columns.size() ? words.size() : field.leastColumns();
        for (std::size_t i = 0; const std::string_view word : words) {
            if (i++ % length == 0) {
                rows.emplace_back();
            }
            rows.back().push_back(parseAmount(word, *field.columnAt(rows.back().size()).unit));
        }
    }
    return rows;
}

void checkNumber(double number, Range range, const Unit& unit) {
    if (!range.contains(number)) {
        throw BadValue(fmt::format("{} is outside the allowed range, {}", number, formatRange(range, unit)));
    }
}

void checkRows(const Field& field, const Rows& rows) {
    if (!field.range.contains(static_cast<double>(rows.size()))) {
        throw BadValue(
            fmt::format("has {} rows; {} are allowed", rows.size(), formatRange(field.range, unit::none)));
    }
    for (const auto& row : rows) {
        if (!field.takesRowOf(row.size())) {
            throw BadValue(fmt::format("each row needs {} numbers", field.rowLengths()));
        }
        for (std::size_t i = 0; i < row.size(); ++i) {
            checkCell(field.columnAt(i), row[i]);
        }
    }
}

std::string parsePaths(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
    std::vector<std::string_view> paths = split(text, ' ');
    std::erase(paths, "");
    return lowerCase(fmt::format("{}", fmt::join(paths, " ")));
}

void checkText(const Field& field, const std::string& text) {
    const auto isChoice = [&](std::string_view word) { return std::ranges::count(field.choices, word) > 0; };
    if (field.type == Field::Type::Choice && !isChoice(text)) {
        throw BadValue(fmt::format("{} is not one of: {}", cited(text), fmt::join(field.choices, ", ")));
    }
    if (field.type == Field::Type::Paths && !text.empty()) {
        for (const std::string_view path : split(text, ' ')) {
            if (!isChoice(path)) {
                throw BadValue(cited(path) + " is not one of this preset's own fields");
            }
        }
    }
    if (field.isColour && (text.size() != 7 || text.front() != '#' ||
                           text.find_first_not_of("0123456789abcdef", 1) != std::string::npos)) {
        throw BadValue("expected a colour such as \"#bc271d\", which a file must quote, found " +
                       cited(text));
    }
    if (!isUtf8(text)) {
        throw BadValue("is not UTF-8 text");
    }
}

} // namespace

std::size_t Field::leastColumns() const {
    return std::ranges::count(columns, false, &Column::optional);
}

std::string Field::rowLengths() const {
    return leastColumns() == columns.size() ? std::to_string(columns.size())
                                            : fmt::format("{} to {}", leastColumns(), columns.size());
}

const Field* Field::slot() const {
    return parent == nullptr || parent->type == Type::Preset ? parent : parent->slot();
}

const Field* Field::outer(const Field* inner) const {
    return inner == nullptr ? this : this + 1 + (inner - nested->fields.data());
}

const Field* Field::inner(const Field* outer) const {
    return outer == this ? nullptr : &nested->fields[outer - this - 1];
}

bool Field::isBlankIn(const Definition& owner) const {
    return std::all_of(this + 1, end, [&](const Field& cell) {
        const Value value = cell.get(owner);
        return value == Value(0.0) || value == Value(std::string());
    });
}

std::string_view Field::key() const {
    return std::string_view(path).substr(path.rfind('.') + 1);
}

std::string_view Field::parentPath() const {
    const auto dot = path.rfind('.');
    return std::string_view(path).substr(0, dot == std::string::npos ? 0 : dot);
}

const Definition& Field::nestedIn(const Definition& owner) const {
    return locate(const_cast<Definition&>(owner)); // locate() only finds the member
}

Value parseValue(const Field& field, std::string_view text) {
    switch (field.type) {
    case Field::Type::Number:
    case Field::Type::Integer:
        return parseAmount(text, *field.unit);
    case Field::Type::Flag:
        return parseFlag(text);
    case Field::Type::Choice:
        return lowerCase(trimmed(text));
    case Field::Type::Table:
        return parseRows(field, std::string(text));
    case Field::Type::Paths:
        return parsePaths(std::string(text));
    case Field::Type::Text:
        return field.isColour ? lowerCase(trimmed(text)) : std::string(text);
    default:
        throw BadValue("is a group of fields; name one of them");
    }
}

void checkCell(const Column& column, double number) {
    try {
        checkNumber(number, column.range, *column.unit);
    } catch (const BadValue& error) {
        throw BadValue(column.key + " " + error.what());
    }
}

void checkValue(const Field& field, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        checkNumber(*number, field.range, *field.unit);
        if (field.type == Field::Type::Integer && *number != std::round(*number)) {
            throw BadValue(fmt::format("expected a whole number, found {}", *number));
        }
        if (field.isMoney && Money::of(*number).amount() != *number) {
            throw BadValue(fmt::format("money has at most two decimals, found {}", *number));
        }
    } else if (const auto* rows = std::get_if<Rows>(&value)) {
        checkRows(field, *rows);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        checkText(field, *text);
    }
}

std::string formatValue(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return formatNumber(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    std::string text;
    for (const auto& row : std::get<Rows>(value)) {
        text += text.empty() ? "" : ";";
        for (const double cell : row) {
            text.append(text.empty() ? "" : " ").append(formatNumber(cell));
        }
    }
    return text;
}

std::string formatRange(Range range, const Unit& unit) {
    return formatAmount(range.min, unit::none) + " to " + formatAmount(range.max, unit);
}

} // namespace pitbench
