#include "model/formats/csv_reader.h"

#include "model/formats/csv_cells.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

namespace pitbench {
namespace {

/// "cycMps" and "Speed (km/h)" as lower-case words.
std::vector<std::string> wordsOf(std::string_view heading) {
    std::string spaced;
    char previous = ' ';
    for (const char c : heading) {
        spaced += previous >= 'a' && previous <= 'z' && c >= 'A' && c <= 'Z' ? " " : "";
        spaced += previous = c;
    }
    spaced = lowerCase(spaced);
    std::ranges::replace_if(spaced, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    spaced = " " + spaced + " ";
    using Spelling = std::pair<const char*, const char*>;
    for (const auto& [written, word] : {Spelling{" km h ", " kmh "},
                                        {" kph ", " kmh "},
                                        {" kmph ", " kmh "},
                                        {" m s ", " mps "},
                                        // These may end a run-on word, as in CYCMPS.
                                        {"mps ", " mps "},
                                        {"mph ", " mph "},
                                        {"kmh ", " kmh "},
                                        {"secs ", " secs "}}) {
        boost::replace_all(spaced, written, word);
    }
    const auto words = split(trimmed(spaced), ' ');
    return {words.begin(), words.end()};
}

bool hasNumbers(const CsvRow& row) {
    return std::ranges::any_of(row.cells, looksNumeric);
}

/// The cell that has the column's best word; earlier words are better.
std::optional<std::size_t> findCell(const CsvRow& row, const WantedColumn& column) {
    std::vector<std::vector<std::string>> headings(row.cells.size());
    std::ranges::transform(row.cells, headings.begin(), wordsOf);
    for (const std::string_view word : column.words) {
        const auto found = std::ranges::find_if(
            headings, [&](const auto& words) { return std::ranges::count(words, word) > 0; });
        if (found != headings.end()) {
            return found - headings.begin();
        }
    }
    return std::nullopt;
}

class CsvReader {
public:
    CsvReader(std::string_view text, std::string source, const std::vector<WantedColumn>& columns)
        : rows_(splitCsv(text)), source_(std::move(source)), columns_(columns) {}

    CsvNumbers read() {
        findLayout();
        DecimalMark mark;
        for (const CsvRow& row : data()) {
            for (const std::size_t cell : cells_) {
                mark.observe(!row.isComment && cell < row.cells.size() ? row.cells[cell] : "");
            }
        }
        CsvNumbers numbers;
        for (const CsvRow& row : data()) {
            if (!row.isComment) {
                numbers.rows.push_back(readRow(row, mark));
                numbers.lines.push_back(row.line);
            }
        }
        return numbers;
    }

private:
    std::span<const CsvRow> data() const { return std::span(rows_).subspan(firstData_); }

    static std::size_t filledCells(const CsvRow& row) {
        return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
    }

    void findLayout() {
        const auto firstNumbers = std::ranges::find_if(rows_, [](const CsvRow& row) {
            return !row.isComment && std::ranges::count_if(row.cells, looksNumeric) >= 2;
        });
        if (firstNumbers == rows_.end()) {
            throw BadInput(source_, 1, 1,
                           fmt::format("found no rows of numbers; expected columns {}", columnNames()));
        }
        firstData_ = firstNumbers - rows_.begin();
        // A row that starts like data is a damaged first row, to be reported and not skipped as a title.
        while (firstData_ > 0 && !rows_[firstData_ - 1].isComment && hasNumbers(rows_[firstData_ - 1]) &&
               rows_[firstData_ - 1].cells.size() == firstNumbers->cells.size() && firstData_ > 1 &&
               namedColumns(rows_[firstData_ - 2]) > 1) {
            --firstData_;
        }
        std::size_t header = firstData_;
        std::size_t best = 1;
        for (std::size_t i = firstData_ > 50 ? firstData_ - 50 : 0; i < firstData_; ++i) {
            if (const std::size_t named = namedColumns(rows_[i]); named > best) {
                std::tie(header, best) = std::pair(i, named);
            }
        }
        if (header < firstData_) {
            useHeader(header);
        } else {
            usePositions(rows_[firstData_]);
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            units_.push_back(
                unitOf(i, header < firstData_ ? header : firstData_ - std::min<std::size_t>(firstData_, 1)));
        }
    }

    std::size_t namedColumns(const CsvRow& row) const {
        std::vector<std::size_t> cells;
        for (const WantedColumn& column : columns_) {
            if (const auto cell = findCell(row, column); cell && std::ranges::count(cells, *cell) == 0) {
                cells.push_back(*cell);
            }
        }
        return cells.size();
    }

    void useHeader(std::size_t header) {
        const CsvRow& row = rows_[header];
        for (const WantedColumn& column : columns_) {
            const auto cell = findCell(row, column);
            if (!cell || std::ranges::count(cells_, *cell) > 0) {
                throw BadInput(source_, row.line, 1,
                               fmt::format("the header has no column for {}; name one with the word '{}'",
                                           column.name, column.words.front()));
            }
            cells_.push_back(*cell);
        }
        width_ = row.cells.size();
    }

    void usePositions(const CsvRow& first) {
        if (filledCells(first) != columns_.size()) {
            throw BadInput(source_, first.line, 1,
                           fmt::format("found {} columns and no header that names them; expected {}",
                                       filledCells(first), columnNames()));
        }
        for (std::size_t cell = 0; cell < first.cells.size(); ++cell) {
            if (!first.cells[cell].empty()) {
                cells_.push_back(cell);
            }
        }
        width_ = first.cells.size();
    }

    /// From the last word that is a unit, in the header or a row of units under it.
    const Unit* unitOf(std::size_t index, std::size_t header) const {
        const WantedColumn& column = columns_[index];
        const Unit* unit = column.assumed;
        for (std::size_t i = header; i < firstData_; ++i) {
            if ((i == header || !rows_[i].isComment) && cells_[index] < rows_[i].cells.size() &&
                rows_[i].cells.size() > 1) {
                for (const std::string& word : wordsOf(rows_[i].cells[cells_[index]])) {
                    const Unit* named = word == "in" ? nullptr : findUnit(word, column.unit->family);
                    unit = named != nullptr ? named : unit;
                }
            }
        }
        if (unit == nullptr) {
            throw BadInput(source_, rows_[header].line, static_cast<int>(cells_[index]) + 1,
                           fmt::format("the unit of {0} is not stated; put it in a header, as in '{0} ({1})'",
                                       column.name, column.unit->symbol));
        }
        return unit;
    }

    std::vector<double> readRow(const CsvRow& row, const DecimalMark& mark) const {
        if (filledCells(row) > width_) {
            throw BadInput(
                source_, row.line, static_cast<int>(width_) + 1,
                fmt::format("this row has {} cells, where there are {} columns", filledCells(row), width_));
        }
        std::vector<double> numbers;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const WantedColumn& column = columns_[i];
            try {
                const double number = parseAmount(
                    cells_[i] < row.cells.size() ? mark.normalised(row.cells[cells_[i]]) : "", *units_[i]);
                numbers.push_back(units_[i] == column.unit
                                      ? number
                                      : roundToDigits(convert(number, *units_[i], *column.unit), 14));
                checkCell({"the value", column.unit, column.range}, numbers.back());
            } catch (const BadValue& error) {
                throw BadInput(source_, row.line, static_cast<int>(cells_[i]) + 1,
                               column.name + ": " + error.what());
            }
        }
        return numbers;
    }

    std::string columnNames() const {
        std::vector<std::string> names(columns_.size());
        std::ranges::transform(columns_, names.begin(), &WantedColumn::name);
        return fmt::format("{}", fmt::join(names, ", "));
    }

    std::vector<CsvRow> rows_;
    std::string source_;
    std::vector<WantedColumn> columns_;
    std::size_t firstData_ = 0;
    std::size_t width_ = 0;
    std::vector<std::size_t> cells_;
    std::vector<const Unit*> units_;
};

} // namespace

CsvNumbers readCsv(std::string_view text, const std::string& source,
                   const std::vector<WantedColumn>& columns) {
    if (text.find('\0') != std::string_view::npos) {
        throw BadInput(source, 1, 1, "the file is not UTF-8 text; save it as 'CSV UTF-8'");
    }
    return CsvReader(text, source, columns).read();
}

void fillTable(Definition& definition, const Field& field, const CsvNumbers& numbers,
               const std::string& source) {
    field.set(definition, numbers.rows);
    for (const Problem& problem : validate(definition)) {
        if (problem.path == field.path) {
            throw BadInput(source, numbers.lines[std::max(problem.row, 0)], 1,
                           field.label + ": " + problem.message);
        }
    }
}

} // namespace pitbench
