#include "model/formats/csv_columns.h"

#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace pitbench {
namespace {

/// "cycMps" and "Speed (km/h)" as lower-case words, each with a space on both sides.
std::string wordsOf(std::string_view heading) {
    std::string spaced;
    char previous = ' ';
    for (const char c : heading.substr(0, 200)) {
        spaced += previous >= 'a' && previous <= 'z' && c >= 'A' && c <= 'Z' ? " " : "";
        spaced += previous = c;
    }
    using Spelling = std::pair<const char*, const char*>;
    for (const auto& [sign, word] :
         {Spelling{"%", " percent "}, {"°", " deg "}, {"α", " alpha "}, {"κ", " kappa "}, {"γ", " gamma "}}) {
        boost::replace_all(spaced, sign, word);
    }
    spaced = fmt::format(" {} ", lowerCase(spaced));
    std::ranges::replace_if(spaced, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    spaced.erase(std::ranges::unique(spaced, [](char a, char b) { return a == ' ' && b == ' '; }).begin(),
                 spaced.end());
    for (const auto& [written, word] : {Spelling{" km h ", " kmh "},
                                        {" kph ", " kmh "},
                                        {" kmph ", " kmh "},
                                        {" m s ", " mps "},
                                        {" k n ", " kn "},
                                        {" da n ", " dan "},
                                        {" lb ", " lbf "},
                                        {" lbs ", " lbf "},
                                        {" kg ", " kgf "},
                                        {" newton ", " n "},
                                        {" newtons ", " n "},
                                        {" pct ", " percent "},
                                        {" degree ", " deg "},
                                        {" degrees ", " deg "},
                                        {" radian ", " rad "},
                                        {" radians ", " rad "},
                                        // These may end a run-on word, as in CYCMPS.
                                        {"mps ", " mps "},
                                        {"mph ", " mph "},
                                        {"kmh ", " kmh "},
                                        {"secs ", " secs "}}) {
        boost::replace_all(spaced, written, word);
    }
    return spaced;
}

class LayoutFinder {
public:
    LayoutFinder(const std::vector<CsvRow>& rows, const std::string& source,
                 const std::vector<WantedColumn>& columns)
        : rows_(rows), source_(source), columns_(columns) {}

    CsvLayout find() {
        findFirstData();
        const std::size_t first = layout_.firstData;
        std::size_t header = first;
        std::size_t best = 1;
        for (std::size_t i = first > 50 ? first - 50 : 0; i < first; ++i) {
            if (const std::size_t named = namedColumns(rows_[i]); named > best) {
                std::tie(header, best) = std::pair(i, named);
            }
        }
        const std::size_t above = first - std::min<std::size_t>(first, 1);
        if (header < first || columns_.front().optional) {
            // Headings that mean nothing to us still let the user choose by name.
            header =
                header == first && rows_[above].cells.size() == rows_[first].cells.size() ? above : header;
            useHeader(header);
        } else {
            usePositions(rows_[first]);
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            findUnitOf(i, header < first ? header : above);
        }
        return layout_;
    }

private:
    void findFirstData() {
        const auto firstNumbers = std::ranges::find_if(rows_, [](const CsvRow& row) {
            return !row.isComment && std::ranges::count_if(row.cells, looksNumeric) >= 2;
        });
        if (firstNumbers == rows_.end()) {
            throw BadInput(source_, 1, 1,
                           fmt::format("found no rows of numbers; expected columns {}", columnNames()));
        }
        std::size_t& first = layout_.firstData = firstNumbers - rows_.begin();
        // A row that starts like data is a damaged first row, to be reported and not skipped as a title.
        while (first > 1 && !rows_[first - 1].isComment &&
               std::ranges::any_of(rows_[first - 1].cells, looksNumeric) &&
               rows_[first - 1].cells.size() == firstNumbers->cells.size() &&
               namedColumns(rows_[first - 2]) > 1) {
            --first;
        }
    }

    static std::optional<std::size_t> chosenCell(const std::vector<std::string>& headings,
                                                 const std::string& chosen) {
        const auto named = std::ranges::find_if(
            headings, [&](const std::string& cell) { return sameLetters(cell, chosen); });
        if (named != headings.end()) {
            return named - headings.begin();
        }
        const double number = plainNumber(chosen).value_or(0.0);
        return number >= 1.0 && number <= headings.size()
                   ? std::optional(static_cast<std::size_t>(number) - 1)
                   : std::nullopt;
    }

    /// The user's choices come first, and no cell serves twice.
    std::vector<CsvColumn> match(const std::vector<std::string>& headings) const {
        std::vector<CsvColumn> found(columns_.size());
        std::vector<std::string> words(headings.size());
        std::ranges::transform(headings, words.begin(), wordsOf);
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (const auto cell =
                    columns_[i].chosen.empty() ? std::nullopt : chosenCell(headings, columns_[i].chosen)) {
                found[i].cell = cell;
                words[*cell].clear();
            }
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            for (const std::string_view word : columns_[i].words) {
                const std::string wanted = fmt::format(" {} ", word);
                const auto cell = std::ranges::find_if(words, [&](const std::string& heading) {
                    return heading.find(wanted) != std::string::npos;
                });
                if (columns_[i].chosen.empty() && cell != words.end()) {
                    found[i].cell = cell - words.begin();
                    cell->clear();
                    break;
                }
            }
        }
        return found;
    }

    std::size_t namedColumns(const CsvRow& row) const {
        const std::vector<CsvColumn> found = match(row.cells);
        std::size_t named = 0;
        for (std::size_t i = 0; i < found.size(); ++i) {
            named += found[i].cell && !plainNumber(columns_[i].chosen) ? 1 : 0;
        }
        return named;
    }

    void useHeader(std::size_t header) {
        const CsvRow& row = rows_[header];
        layout_.line = row.line;
        layout_.headings =
            header < layout_.firstData ? row.cells : std::vector<std::string>(row.cells.size());
        layout_.columns = match(layout_.headings);
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const WantedColumn& column = columns_[i];
            if (!layout_.columns[i].cell && !column.chosen.empty() && !sameLetters(column.chosen, "none")) {
                throw BadInput(source_, row.line, 1,
                               fmt::format("there is no column {} for {}; the nearest heading is {}",
                                           cited(column.chosen), column.name,
                                           cited(nearest(column.chosen, row.cells))));
            }
            if (!layout_.columns[i].cell && !column.optional) {
                throw BadInput(source_, row.line, 1,
                               fmt::format("the header has no column for {}; name one with the word '{}'",
                                           column.name, column.words.front()));
            }
        }
    }

    void usePositions(const CsvRow& first) {
        if (first.filledCells() != columns_.size()) {
            throw BadInput(source_, first.line, 1,
                           fmt::format("found {} columns and no header that names them; expected {}",
                                       first.filledCells(), columnNames()));
        }
        for (std::size_t cell = 0; cell < first.cells.size(); ++cell) {
            if (!first.cells[cell].empty()) {
                layout_.columns.push_back({cell});
            }
        }
        layout_.line = first.line;
        layout_.headings.resize(first.cells.size());
    }

    /// From the last word that is a unit, in the header or a row of units under it.
    void findUnitOf(std::size_t index, std::size_t header) {
        const WantedColumn& column = columns_[index];
        auto& [found, unit] = layout_.columns[index];
        if (!found) {
            return;
        }
        const std::size_t cell = *found;
        for (std::size_t i = header; i < layout_.firstData; ++i) {
            if ((i == header || !rows_[i].isComment) && cell < rows_[i].cells.size() &&
                rows_[i].cells.size() > 1) {
                const std::string words = wordsOf(rows_[i].cells[cell]);
                for (const std::string_view word : split(words, ' ')) {
                    const Unit* named =
                        word == "in" || word.empty() ? nullptr : findUnit(word, column.unit->family);
                    unit = named != nullptr ? named : unit;
                }
            }
        }
        unit = column.chosenUnit != nullptr ? column.chosenUnit : unit;
        if (unit == nullptr && column.assumed == nullptr) {
            throw BadInput(source_, rows_[header].line, static_cast<int>(cell) + 1,
                           fmt::format("the unit of {0} is not stated; put it in a header, as in '{0} ({1})'",
                                       column.name, column.unit->symbol));
        }
    }

    std::string columnNames() const {
        std::vector<std::string> names(columns_.size());
        std::ranges::transform(columns_, names.begin(), &WantedColumn::name);
        return fmt::format("{}", fmt::join(names, ", "));
    }

    const std::vector<CsvRow>& rows_;
    const std::string& source_;
    const std::vector<WantedColumn>& columns_;
    CsvLayout layout_;
};

} // namespace

std::string CsvLayout::nameOf(std::size_t cell) const {
    return headings[cell].empty() ? fmt::format("column {}", cell + 1) : cited(headings[cell]);
}

CsvLayout layoutOf(const std::vector<CsvRow>& rows, const std::string& source,
                   const std::vector<WantedColumn>& columns) {
    return LayoutFinder(rows, source, columns).find();
}

} // namespace pitbench
