#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// A column that a reader wants: found by any of its words in the header or, with no header, by position.
struct WantedColumn {
    std::string name;
    std::vector<std::string_view> words;
    const Unit* unit = nullptr;    ///< That the result is in.
    const Unit* assumed = nullptr; ///< Where the file states none; null to insist.
    Range range;
};

struct CsvNumbers {
    Rows rows;
    std::vector<int> lines; ///< Of each row in the file.
};

/// Reads columns of numbers as people save them: with any usual separator and decimal mark, titles,
/// comments, empty rows, and other columns in any order. Throws BadInput, counting columns as cells.
CsvNumbers readCsv(std::string_view text, const std::string& source,
                   const std::vector<WantedColumn>& columns);

/// Puts the rows into a table field. Throws BadInput, with the file's line, if they are not valid there.
void fillTable(Definition& definition, const Field& field, const CsvNumbers& numbers,
               const std::string& source);

} // namespace pitbench
