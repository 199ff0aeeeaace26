#pragma once

#include "model/formats/csv_cells.h"
#include "model/schema/field.h"

#include <optional>

namespace pitbench {

/// A column that a reader wants: found by any of its words in the header or, with no header, by position.
struct WantedColumn {
    std::string name;
    std::vector<std::string_view> words; ///< Or phrases; earlier ones are better.
    const Unit* unit = nullptr;          ///< That the result is in.
    const Unit* assumed = nullptr;       ///< Where the file states none; null to insist.
    Range range;
    bool optional = false; ///< Then it reads as zero when it is not there, and is never found by position.
    std::string chosen{};  ///< By the user: a heading, a number from 1, or "none".
    const Unit* chosenUnit = nullptr;
};

struct CsvColumn {
    std::optional<std::size_t> cell;
    const Unit* unit = nullptr; ///< If it was stated or chosen.
};

/// Where a file keeps the wanted columns.
struct CsvLayout {
    std::vector<CsvColumn> columns;
    std::vector<std::string> headings; ///< One for each cell of a row; empty ones where there is no header.
    int line = 0;                      ///< Of the header, or else the first row.
    std::size_t firstData = 0;         ///< Among the rows.

    /// For messages: its heading, or "column 3".
    std::string nameOf(std::size_t cell) const;
};

/// Throws BadInput.
CsvLayout layoutOf(const std::vector<CsvRow>& rows, const std::string& source,
                   const std::vector<WantedColumn>& columns);

} // namespace pitbench
