#include "model/formats/grid_text.h"

#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {
namespace {

/// A comma separates only where decimal points show that it cannot be a decimal mark.
char separatorOf(std::string_view text) {
    for (const char separator : {'\t', ';'}) {
        if (text.find(separator) != std::string_view::npos) {
            return separator;
        }
    }
    return text.find('.') != std::string_view::npos && text.find(',') != std::string_view::npos ? ',' : ' ';
}

} // namespace

std::string formatGrid(const Rows& rows, char decimalMark) {
    std::string text;
    for (const auto& row : rows) {
        for (const double cell : row) {
            text += formatNumber(cell) + '\t';
        }
        text.back() = '\n';
    }
    std::ranges::replace(text, '.', decimalMark);
    return text;
}

Rows parseGrid(std::string_view text) {
    const char separator = separatorOf(text);
    Rows rows;
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line).empty()) {
            continue;
        }
        auto& row = rows.emplace_back();
        for (const std::string_view cell : split(line, separator)) {
            std::string digits(trimmed(cell));
            if (separator == ' ' && digits.empty()) {
                continue;
            }
            std::ranges::replace(digits, ',', '.');
            const auto number = plainNumber(digits);
            if (!number) {
                throw BadValue(fmt::format("row {}, column {}: expected a number, found {}", rows.size(),
                                           row.size() + 1,
                                           digits.empty() ? "nothing" : cited(trimmed(cell))));
            }
            row.push_back(*number);
        }
        if (row.size() != rows.front().size()) {
            throw BadValue(fmt::format("row {} has {} cells, where the first has {}", rows.size(), row.size(),
                                       rows.front().size()));
        }
    }
    if (rows.empty()) {
        throw BadValue("there are no numbers");
    }
    return rows;
}

} // namespace pitbench
