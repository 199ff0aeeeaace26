#include "model/formats/csv_reader.h"

#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace pitbench {
namespace {

class CsvReader {
public:
    CsvReader(std::string_view text, std::string source, const std::vector<WantedColumn>& columns,
              BadRows badRows)
        : rows_(splitCsv(text, source)), source_(std::move(source)), columns_(columns), badRows_(badRows),
          finished_(text.ends_with('\n') || text.ends_with('\r')) {}

    CsvNumbers read() {
        numbers_.layout = layoutOf(rows_, source_, columns_);
        const auto data = std::span(rows_).subspan(numbers_.layout.firstData);
        for (const CsvRow& row : data) {
            for (const CsvColumn& column : numbers_.layout.columns) {
                mark_.observe(row.isComment ? "" : cellOf(row, column));
            }
        }
        if (const std::size_t width = data.front().cells.size(); !finished_ && !data.back().isComment &&
                                                                 data.back().cells.size() < width &&
                                                                 badRows_ == BadRows::Count) {
            throw BadInput(source_, data.back().line, 1,
                           "the file ends part-way through a row; is it cut short?");
        }
        for (const CsvRow& row : data) {
            if (!row.isComment) {
                readRow(row);
            }
        }
        std::size_t skipped = 0;
        for (const auto& [kind, rows] : numbers_.skipped) {
            skipped += rows.count;
        }
        if (skipped > numbers_.rows.size()) {
            firstFault_.message +=
                fmt::format("; {} of the {} rows cannot be read", skipped, skipped + numbers_.rows.size());
            throw BadInput({firstFault_});
        }
        return std::move(numbers_);
    }

private:
    static std::string_view cellOf(const CsvRow& row, const CsvColumn& column) {
        return column.cell && *column.cell < row.cells.size() ? std::string_view(row.cells[*column.cell])
                                                              : "";
    }

    void reject(const CsvRow& row, std::size_t cell, const std::string& kind, const std::string& message) {
        if (badRows_ == BadRows::Refuse) {
            throw BadInput(source_, row.line, static_cast<int>(cell) + 1, message);
        }
        if (numbers_.skipped.empty()) {
            firstFault_ = {source_, row.line, static_cast<int>(cell) + 1, message};
        }
        const auto& [entry, isNew] = numbers_.skipped.try_emplace(kind, CsvNumbers::Skipped{0, row.line});
        ++entry->second.count;
    }

    double numberIn(const CsvRow& row, std::size_t index) const {
        const WantedColumn& wanted = columns_[index];
        const CsvColumn& column = numbers_.layout.columns[index];
        const Unit& written = column.unit != nullptr ? *column.unit : *wanted.assumed;
        double number = parseAmount(mark_.normalised(std::string(cellOf(row, column))), written);
        if (&written != wanted.unit && written.family == wanted.unit->family) {
            number = roundToDigits(convert(number, written, *wanted.unit), 14);
        }
        checkCell({"the value", wanted.unit, wanted.range}, number);
        return number;
    }

    void readRow(const CsvRow& row) {
        const CsvLayout& layout = numbers_.layout;
        if (const std::size_t width = layout.headings.size(); row.filledCells() > width) {
            reject(
                row, width, "more cells than there are columns",
                fmt::format("this row has {} cells, where there are {} columns", row.filledCells(), width));
            return;
        }
        std::vector<double> numbers(columns_.size());
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const std::optional<std::size_t> cell = layout.columns[i].cell;
            try {
                numbers[i] = cell ? numberIn(row, i) : 0.0;
            } catch (const BadValue& error) {
                const char* fault =
                    cellOf(row, layout.columns[i]).empty() ? " is empty" : " is not a usable number";
                reject(row, cell.value_or(0),
                       row.cells == layout.headings ? "the header again" : columns_[i].name + fault,
                       columns_[i].name + ": " + error.what());
                return;
            }
        }
        numbers_.rows.push_back(std::move(numbers));
        numbers_.lines.push_back(row.line);
    }

    std::vector<CsvRow> rows_;
    std::string source_;
    const std::vector<WantedColumn>& columns_;
    BadRows badRows_;
    bool finished_;
    Diagnostic firstFault_;
    DecimalMark mark_;
    CsvNumbers numbers_;
};

} // namespace

CsvNumbers readCsv(std::string_view text, const std::string& source, const std::vector<WantedColumn>& columns,
                   BadRows badRows) {
    return CsvReader(text, source, columns, badRows).read();
}

CsvLayout findCsvColumns(std::string_view text, const std::string& source,
                         const std::vector<WantedColumn>& columns) {
    constexpr std::size_t enough = 1 << 16;
    return layoutOf(splitCsv(text.substr(0, enough), source), source, columns);
}

std::vector<std::string> guessesOf(const CsvLayout& layout, const std::vector<WantedColumn>& columns,
                                   bool isFlat) {
    std::vector<std::string> notes = layout.guesses;
    std::map<std::string_view, std::vector<std::string>> assumed;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (layout.columns[i].cell && layout.columns[i].unit == nullptr &&
            columns[i].assumed != &unit::none) {
            assumed[columns[i].assumed->symbol].push_back(columns[i].name);
        }
    }
    for (const auto& [symbol, names] : assumed) {
        notes.push_back(
            fmt::format("no unit is stated for {}; {} is assumed", fmt::join(names, ", "), symbol));
    }
    if (const std::string names = layout.leftOut(); !names.empty()) {
        const bool hilly = isFlat && Heading(names).hasAny({"z", "height", "elevation", "altitude", "bank",
                                                            "banking", "grade", "gradient", "slope"});
        notes.push_back(
            fmt::format("left out: {}{}", names, hilly ? "; the road is driven as if it were flat" : ""));
    }
    return notes;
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
