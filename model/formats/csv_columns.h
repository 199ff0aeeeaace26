#pragma once

#include "model/formats/csv_cells.h"
#include "model/formats/csv_heading.h"
#include "model/schema/field.h"

#include <optional>

namespace pitbench {

/// A column that a reader wants: found by any of its words in the header or, with no header, by position.
struct WantedColumn {
    std::string name;
    Words words;                   ///< Or phrases; earlier ones are better.
    const Unit* unit = nullptr;    ///< That the result is in.
    const Unit* assumed = nullptr; ///< Where the file states none; null to insist.
    Range range;
    bool optional = false; ///< Then it reads as zero when it is not there.
    Words unlike{};        ///< A heading with one of these is some other thing, as "wind" makes "speed".
    std::string chosen{};  ///< By the user: a heading, a number from 1, or "none".
    const Unit* chosenUnit = nullptr;
    bool hasPosition = true;        ///< In a file with no header.
    bool checksUnit = true;         ///< Off where the user is about to choose one.
    bool sharesUnit = false;        ///< With the first column, unless it states its own.
    Words alsoNamed{};              ///< If there are any, a heading needs one of these too.
    std::string_view otherFamily{}; ///< A unit of this family is taken too, and the caller converts from it.
};

struct CsvColumn {
    std::optional<std::size_t> cell;
    const Unit* unit = nullptr; ///< If it was stated or chosen.
    bool isPlain = false;       ///< Its heading has no word that might make it something else.
};

/// Where a file keeps the wanted columns.
struct CsvLayout {
    std::vector<CsvColumn> columns;
    std::vector<std::string> headings; ///< One for each cell of a row; empty ones where there is no header.
    std::vector<bool> holdsData;       ///< Likewise, in the first row.
    int line = 0;                      ///< Of the header, or else the first row.
    std::size_t firstData = 0;         ///< Among the rows.

    std::vector<std::string> guesses; ///< How columns were chosen, where that was not plain.

    /// The names of the columns that no wanted one took, as a list. Empty for none.
    std::string leftOut() const;

    /// For messages: its heading, or "column 3".
    std::string nameOf(std::size_t cell) const;
};

/// With no header, a file has the wanted columns in order. It may stop short of any that are optional, unless
/// the first is. Throws BadInput.
CsvLayout layoutOf(const std::vector<CsvRow>& rows, const std::string& source,
                   const std::vector<WantedColumn>& columns);

} // namespace pitbench
