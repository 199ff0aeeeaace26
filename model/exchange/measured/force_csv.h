#pragma once

#include "model/exchange/import.h"
#include "model/formats/csv_reader.h"

namespace pitbench {

/// The units that a column may be in; the first is SI.
std::vector<const Unit*> unitsOf(Measure measure);

/// Whether a header names a force, and a load or a slip.
bool namesForces(std::string_view text);

/// The table with a column for each Measure, in SI units where the unit is known. Rows that cannot be read
/// are counted and left out. Throws BadInput.
CsvNumbers readForceCsv(std::string_view text, const std::string& source, const ImportOptions& options);

/// The headings, and the columns that their names point to. Throws BadInput.
CsvLayout forceCsvLayout(std::string_view text, const std::string& source);

} // namespace pitbench
