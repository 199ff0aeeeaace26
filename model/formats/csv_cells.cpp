#include "model/formats/csv_cells.h"

#include "model/formats/text_lines.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <boost/tokenizer.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace pitbench {
namespace {

constexpr std::size_t longestLine = 60000;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view numberCharacters = "0123456789+-., ";

std::vector<std::string> cellsOf(std::string_view line, char separator) {
    using Separator = boost::escaped_list_separator<char>;
    const boost::tokenizer<Separator, std::string_view::const_iterator> tokens(
        line.begin(), line.end(), Separator("", std::string(1, separator), "\""));
    std::vector<std::string> cells;
    for (const std::string& token : tokens) {
        if (separator == ' ' && !cells.empty() && token.find_first_of("([") == 0 &&
            !looksNumeric(cells.back()) && token.size() > 1 && !looksNumeric(token.substr(1)) &&
            cells.back().find_last_of(")]") == std::string::npos) {
            cells.back() += ' ' + token; // a heading's unit
        } else if (separator != ' ' || !token.empty()) {
            cells.emplace_back(trimmed(token));
        }
    }
    return cells;
}

char bestSeparator(const std::vector<std::string_view>& lines) {
    constexpr std::string_view separators = "\t;|, ";
    constexpr std::size_t enough = 200;
    return *std::ranges::max_element(separators, {}, [&](char separator) {
        std::ptrdiff_t score = 0;
        for (std::size_t i = 0; i < std::min(lines.size(), enough); ++i) {
            const auto cells = cellsOf(lines[i].substr(0, 2000), separator);
            const auto numbers = std::ranges::count_if(cells, [](const std::string& cell) {
                return looksNumeric(cell) && !cell.ends_with(',') &&
                       cell.find_first_of("\t;|") == std::string::npos;
            });
            // Count rows, not cells: splitting decimal commas makes more numbers, not better ones.
            score += numbers >= 2 ? 1 : 0;
        }
        return score;
    });
}

/// A spreadsheet's error, such as #DIV/0!, is a damaged cell and must not hide its row.
bool isComment(std::string_view line) {
    constexpr std::array errors{"#DIV/0", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    return line.starts_with('#') &&
           std::ranges::none_of(errors, [&](const char* error) { return line.starts_with(error); });
}

/// Whether each `mark` in the number could be separating thousands.
bool groupsThousands(std::string_view number, char mark) {
    if (number.find(mark) == std::string_view::npos) {
        return false;
    }
    number = number.substr(std::min(number.find_first_of(digits), number.size()));
    number = number.substr(0, number.find_first_not_of(std::string(digits) + mark));
    const auto groups = split(number, mark);
    return groups.size() > 1 && !groups.front().starts_with('0') && groups.front().size() <= 3 &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() == 3; });
}

} // namespace

bool looksNumeric(std::string_view cell) {
    const auto first = cell.find_first_not_of("+-.,");
    return first <= 2 && digits.find(cell[first]) != std::string_view::npos;
}

std::size_t CsvRow::filledCells() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string_view()));
}

std::vector<CsvRow> splitCsv(std::string_view text, const std::string& source) {
    const TextLines file(text, source);
    const std::vector<std::string_view>& lines = file.all();
    const char separator = bestSeparator(lines);

    std::vector<CsvRow> rows;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].size() > longestLine) {
            throw BadInput(source, static_cast<int>(i) + 1, 1,
                           fmt::format("this line is longer than the limit of {} characters", longestLine));
        }
        const std::string_view content = trimmed(lines[i]);
        CsvRow row{static_cast<int>(i) + 1, isComment(content), {}};
        row.cells = cellsOf(row.isComment ? content.substr(1) : lines[i], separator);
        const auto ruled = [](const std::string& cell) {
            return cell.empty() || (cell.size() > 2 && cell.find_first_not_of("-=") == std::string::npos);
        };
        if (!std::ranges::all_of(row.cells, ruled)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

void DecimalMark::observe(std::string_view cell) {
    if (sawPoint_ && cell.find(',') == std::string_view::npos) {
        return;
    }
    const std::string_view number = cell.substr(0, cell.find_first_not_of(numberCharacters));
    const auto last = number.find_last_of(".,");
    if (last != std::string_view::npos &&
        (!groupsThousands(number, number[last]) || number.find_first_of(".,") != last) &&
        std::ranges::count(number, number[last]) == 1) {
        (number[last] == ',' ? sawComma_ : sawPoint_) = true;
    }
}

std::string DecimalMark::normalised(std::string cell) const {
    if (groupsThousands(cell, ' ')) {
        std::erase(cell, ' ');
    }
    if (sawPoint_ == sawComma_) {
        return cell;
    }
    if (const char thousands = sawComma_ ? '.' : ','; groupsThousands(cell, thousands)) {
        std::erase(cell, thousands);
    }
    std::ranges::replace(cell, ',', '.');
    return cell;
}

} // namespace pitbench
