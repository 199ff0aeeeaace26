#pragma once

#include "model/formats/csv_columns.h"
#include "model/schema/definition.h"

#include <map>

namespace pitbench {

/// Even where they are counted, a file that is mostly bad rows is refused.
enum class BadRows { Refuse, Count };

struct CsvNumbers {
    struct Skipped {
        std::size_t count = 0;
        int firstLine = 0;
    };

    Rows rows;
    std::vector<int> lines; ///< Of each row in the file.
    CsvLayout layout;
    std::map<std::string, Skipped> skipped; ///< By reason.
};

/// Reads columns of numbers as people save them: with any usual separator and decimal mark, titles,
/// comments, empty rows, and other columns in any order. Throws BadInput, counting columns as cells.
CsvNumbers readCsv(std::string_view text, const std::string& source, const std::vector<WantedColumn>& columns,
                   BadRows badRows = BadRows::Refuse);

/// Looks only at the start of the text. Throws BadInput.
CsvLayout findCsvColumns(std::string_view text, const std::string& source,
                         const std::vector<WantedColumn>& columns);

/// A line for every guess and assumed unit, and one for the columns that were left out.
std::vector<std::string> guessesOf(const CsvLayout& layout, const std::vector<WantedColumn>& columns,
                                   bool isFlat);

/// Puts the rows into a table field. Throws BadInput, with the file's line, if they are not valid there.
void fillTable(Definition& definition, const Field& field, const CsvNumbers& numbers,
               const std::string& source);

} // namespace pitbench
