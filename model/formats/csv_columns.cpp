#include "model/formats/csv_columns.h"

#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace pitbench {
namespace {

std::string namesOf(const CsvLayout& layout, const std::vector<std::size_t>& cells) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), [&](std::size_t cell) { return layout.nameOf(cell); });
    return fmt::format("{}", fmt::join(names, ", "));
}

/// How badly a heading names a column, worst fault first: a unit of something else, a sign that it is only
/// derived from the quantity or a part of it, other words, a poorer name, and the count of those words.
using Mismatch = std::tuple<bool, bool, bool, std::ptrdiff_t, int>;

Mismatch mismatch(const Heading& heading, const WantedColumn& column) {
    const auto word =
        std::ranges::find_if(column.words, [&](std::string_view name) { return heading.has(name); });
    const Heading::Stated stated = heading.unitIn(column.unit->family, column.words);
    const int strange = column.alsoNamed.empty() ? heading.strangeWords(column.words) : 0;
    const bool derived =
        heading.hasAny({"accuracy", "average", "avg",     "cmd",   "command", "commanded", "lap",
                        "lower",    "max",     "maximum", "mean",  "min",     "minimum",   "phase",
                        "raceline", "racing",  "sector",  "upper", "vy",      "vz"}) &&
        (strange > 0 || heading.hasAny({"avg", "mean"}));
    return {findUnit(stated.other) != nullptr, derived, strange > 0, word - column.words.begin(), strange};
}

bool names(const Heading& heading, const WantedColumn& column) {
    return heading.hasAny(column.words) && (column.alsoNamed.empty() || heading.hasAny(column.alsoNamed));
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
        if (header < first || columns_.front().optional || (above < first && belies(rows_[above]))) {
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
        for (std::size_t cell = 0; cell < layout_.headings.size(); ++cell) {
            layout_.holdsData.push_back(cell < rows_[first].cells.size() &&
                                        !rows_[first].cells[cell].empty());
        }
        return layout_;
    }

private:
    void findFirstData() {
        const auto holdsNumbers = [](const CsvRow& row) {
            return !row.isComment && std::ranges::count_if(row.cells, looksNumeric) >= 2;
        };
        auto firstNumbers = std::ranges::find_if(rows_, holdsNumbers);
        // A logger lists such things as lap times above its header, each after a label.
        const auto isHeader = [&](const CsvRow& row) { return !holdsNumbers(row) && namedColumns(row) > 1; };
        const auto preambleEnd = std::find_if(
            firstNumbers, firstNumbers + std::min<std::ptrdiff_t>(rows_.end() - firstNumbers, 50),
            [&](const CsvRow& row) { return looksNumeric(row.cells.front()) || isHeader(row); });
        if (preambleEnd != rows_.end() && isHeader(*preambleEnd) &&
            std::none_of(firstNumbers - std::min<std::ptrdiff_t>(firstNumbers - rows_.begin(), 50),
                         firstNumbers, isHeader)) {
            firstNumbers = std::find_if(preambleEnd, rows_.end(), holdsNumbers);
        }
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

    /// The user's choices come first, and no cell serves twice. `rivals` gets, for each column, the other
    /// cells that name it.
    std::vector<CsvColumn> match(const std::vector<std::string>& texts,
                                 std::vector<std::vector<std::size_t>>* rivals = nullptr) const {
        std::vector<CsvColumn> found(columns_.size());
        const std::vector<Heading> headings(texts.begin(), texts.end());
        const auto isTaken = [&](std::size_t cell) {
            return std::ranges::count(found, cell, &CsvColumn::cell) > 0;
        };
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            found[i].cell = columns_[i].chosen.empty() ? std::nullopt : chosenCell(texts, columns_[i].chosen);
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            std::vector<std::size_t> cells;
            for (std::size_t cell = 0; cell < headings.size() && columns_[i].chosen.empty(); ++cell) {
                if (names(headings[cell], columns_[i]) && !isTaken(cell)) {
                    cells.push_back(cell);
                }
            }
            if (rivals != nullptr) {
                rivals->push_back(cells);
            }
            std::erase_if(cells, [&](std::size_t cell) { return headings[cell].hasAny(columns_[i].unlike); });
            if (!cells.empty()) {
                const auto rank = [&](std::size_t cell) { return mismatch(headings[cell], columns_[i]); };
                const std::size_t best = std::ranges::min(cells, {}, rank);
                found[i] = {.cell = best, .isPlain = !std::get<0>(rank(best)) && !std::get<2>(rank(best))};
            }
        }
        return found;
    }

    void reportRivals(std::vector<std::vector<std::size_t>> rivals) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            std::erase_if(rivals[i], [&](std::size_t cell) {
                return std::ranges::count(layout_.columns, cell, &CsvColumn::cell) > 0;
            });
            if (const auto& cell = layout_.columns[i].cell;
                cell && columns_[i].chosen.empty() && (!rivals[i].empty() || !layout_.columns[i].isPlain)) {
                layout_.guesses.push_back(
                    fmt::format("{} is taken from {}{}{}", columns_[i].name, layout_.nameOf(*cell),
                                rivals[i].empty() ? "" : ", and not from ", namesOf(layout_, rivals[i])));
            }
        }
    }

    std::size_t namedColumns(const CsvRow& row) const {
        const std::vector<CsvColumn> found = match(row.cells);
        std::size_t named = 0;
        for (std::size_t i = 0; i < found.size(); ++i) {
            named += found[i].cell && !plainNumber(columns_[i].chosen) ? 1 : 0;
        }
        return named;
    }

    /// Whether a row that names too few columns to be the header still says that they are not in the usual
    /// order.
    bool belies(const CsvRow& row) const {
        if (row.cells.size() != rows_[layout_.firstData].cells.size()) {
            return false;
        }
        const std::vector<CsvColumn> found = match(row.cells);
        for (std::size_t i = 0; i < std::min(columns_.size(), row.cells.size()); ++i) {
            if (found[i].cell.value_or(i) != i || Heading(row.cells[i]).hasAny(columns_[i].unlike)) {
                return true;
            }
        }
        return false;
    }

    void useHeader(std::size_t header) {
        const CsvRow& row = rows_[header];
        layout_.line = row.line;
        layout_.headings =
            header < layout_.firstData ? row.cells : std::vector<std::string>(row.cells.size());
        std::vector<std::vector<std::size_t>> rivals;
        layout_.columns = match(layout_.headings, &rivals);
        reportRivals(std::move(rivals));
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
        const auto needed = std::ranges::count(columns_, false, &WantedColumn::optional);
        const auto filled = static_cast<std::ptrdiff_t>(first.filledCells());
        if (filled != needed && filled != needed + std::ranges::count_if(columns_, [](const WantedColumn& c) {
                                              return c.optional && c.hasPosition;
                                          })) {
            throw BadInput(source_, first.line, 1,
                           fmt::format("found {} columns and no header that names them; expected {}",
                                       first.filledCells(), columnNames()));
        }
        for (std::size_t cell = 0; cell < first.cells.size(); ++cell) {
            if (!first.cells[cell].empty()) {
                layout_.columns.push_back({cell});
            }
        }
        layout_.guesses.push_back(fmt::format("no header names the columns, so they are taken as {}",
                                              columnNames(layout_.columns.size())));
        layout_.columns.resize(columns_.size());
        layout_.line = first.line;
        layout_.headings.resize(first.cells.size());
    }

    /// What the header says of a cell's unit, or else a row of units under it.
    Heading::Stated statedUnit(const WantedColumn& column, std::size_t cell, std::size_t header) const {
        Heading::Stated stated;
        for (std::size_t i = header; i < layout_.firstData; ++i) {
            const std::vector<std::string>& cells = rows_[i].cells;
            if ((i != header && rows_[i].isComment) || cell >= cells.size() || cells.size() < 2) {
                continue;
            }
            const bool ofUnits =
                i != header && cells[cell].find_first_of("([{") == std::string::npos &&
                std::ranges::any_of(cells, [](const std::string& text) { return findUnit(text) != nullptr; });
            const Heading::Stated here = Heading(ofUnits ? '(' + cells[cell] + ')' : cells[cell])
                                             .unitIn(column.unit->family, column.words);
            if (here.unit != nullptr && stated.unit != nullptr && here.unit != stated.unit &&
                column.chosenUnit == nullptr) {
                throw BadInput(source_, rows_[i].line, static_cast<int>(cell) + 1,
                               fmt::format("{} is given two units, {} and {}", column.name,
                                           stated.unit->suffix, here.unit->suffix));
            }
            stated = here.unit != nullptr || (stated.unit == nullptr && !here.other.empty()) ||
                             (ofUnits && !here.other.empty())
                         ? here
                         : stated;
        }
        return stated;
    }

    /// Whether the words that lead up to a unit in a title speak of something else than this column.
    bool isAboutOther(const Heading& subject, const WantedColumn& column) const {
        const auto isNamed = [&](const WantedColumn& wanted) { return subject.hasAny(wanted.words); };
        return !isNamed(column) &&
               (std::ranges::any_of(columns_, isNamed) ||
                subject.hasAny({"altitude", "duration", "elevation", "height", "heights", "interval",
                                "length", "period", "radius", "widths", "z"}));
    }

    /// From a clause such as "All distances in feet", "unit=ft" or "Club circuit (feet)".
    const Unit* unitInClause(std::string clause, const WantedColumn& column) const {
        boost::replace_all(clause, "(", " in ");
        std::ranges::replace_if(clause, boost::is_any_of("=:)"), ' ');
        std::vector<std::string_view> words = split(clause, ' ');
        std::erase(words, "");
        for (std::size_t word = 1; word < words.size(); ++word) {
            const Unit* unit = findUnit(words[word], column.unit->family);
            const bool introduced = words[word - 1] == "in" || words[word - 1].starts_with("unit");
            const Heading subject(std::string_view(clause).substr(0, words[word].data() - clause.data()));
            if (unit != nullptr && introduced && !isAboutOther(subject, column)) {
                return unit;
            }
        }
        return nullptr;
    }

    const Unit* unitInTitle(const WantedColumn& column) {
        for (std::size_t i = 0; i < std::min<std::size_t>(layout_.firstData, 50); ++i) {
            const std::vector<std::string>& cells = rows_[i].cells;
            // A label with its figure gives the unit of that figure alone.
            if (rows_[i].line == layout_.line || (rows_[i].filledCells() == 2 && plainNumber(cells[1]))) {
                continue;
            }
            std::string title = lowerCase(fmt::format("{}", fmt::join(cells, " "))).substr(0, 500);
            std::ranges::replace(title, ',', ';');
            for (const std::string_view clause : split(title, ';')) {
                if (const Unit* unit = unitInClause(std::string(clause), column)) {
                    layout_.guesses.push_back(fmt::format("{} is in {}, as line {} says", column.name,
                                                          unit->symbol, rows_[i].line));
                    return unit;
                }
            }
        }
        return nullptr;
    }

    void findUnitOf(std::size_t index, std::size_t header) {
        const WantedColumn& column = columns_[index];
        const std::optional<std::size_t>& found = layout_.columns[index].cell;
        if (!found) {
            return;
        }
        const std::size_t cell = *found;
        Heading::Stated stated = statedUnit(column, cell, header);
        if (const Unit* other =
                column.otherFamily.empty() ? nullptr : findUnit(stated.other, column.otherFamily)) {
            stated = {other};
        }
        if (!stated.other.empty() && column.chosenUnit == nullptr && column.checksUnit) {
            throw BadInput(
                source_, rows_[header].line, static_cast<int>(cell) + 1,
                fmt::format("{} is not a unit of {} that Pitbench knows; give {} in one such as {}",
                            cited(stated.other), column.unit->family, column.name,
                            column.unit == &unit::none ? "%" : column.unit->symbol));
        }
        const Unit*& unit = layout_.columns[index].unit;
        unit = stated.unit != nullptr || column.chosenUnit != nullptr ? stated.unit : unitInTitle(column);
        unit = column.chosenUnit != nullptr ? column.chosenUnit : unit;
        if (const Unit* first = layout_.columns.front().unit; unit == nullptr && column.sharesUnit &&
                                                              first != nullptr &&
                                                              first->family == column.unit->family) {
            unit = first;
            layout_.guesses.push_back(fmt::format("{} is taken to be in {}, as {} is", column.name,
                                                  unit->symbol, columns_.front().name));
        }
        if (unit == nullptr && column.assumed == nullptr) {
            throw BadInput(source_, rows_[header].line, static_cast<int>(cell) + 1,
                           fmt::format("the unit of {0} is not stated; put it in a header, as in '{0} ({1})'",
                                       column.name, column.unit->symbol));
        }
    }

    std::string columnNames(std::size_t most = SIZE_MAX) const {
        std::vector<std::string> names;
        for (const WantedColumn& column : columns_) {
            names.insert(names.end(), column.hasPosition && names.size() < most ? 1 : 0, column.name);
        }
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

std::string CsvLayout::leftOut() const {
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < headings.size(); ++cell) {
        if (std::ranges::count(columns, cell, &CsvColumn::cell) == 0 &&
            (!headings[cell].empty() || holdsData[cell])) {
            cells.push_back(cell);
        }
    }
    return namesOf(*this, cells);
}

CsvLayout layoutOf(const std::vector<CsvRow>& rows, const std::string& source,
                   const std::vector<WantedColumn>& columns) {
    return LayoutFinder(rows, source, columns).find();
}

} // namespace pitbench
