#include "model/schema/field.h"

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
        bool newLine = true;
        for (const std::string_view word : split(line, ' ')) {
            if (word.empty()) {
                continue;
            }
            if (std::exchange(newLine, false) ||
                (!field.isGrid && rows.back().size() == field.columns.size())) {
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
        if (!field.isGrid && row.size() != field.columns.size()) {
            throw BadValue(fmt::format("each row needs {} numbers", field.columns.size()));
        }
        for (std::size_t i = 0; i < row.size(); ++i) {
            checkCell(field.columnAt(i), row[i]);
        }
    }
}

} // namespace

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
    case Field::Type::Text:
        return std::string(text);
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
        if (field.type == Field::Type::Choice && std::ranges::count(field.choices, *text) == 0) {
            throw BadValue(fmt::format("{} is not one of: {}", cited(*text), fmt::join(field.choices, ", ")));
        }
        if (!isUtf8(*text)) {
            throw BadValue("is not UTF-8 text");
        }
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
