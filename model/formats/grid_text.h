#pragma once

#include "model/schema/field.h"

namespace pitbench {

/// Cells as a spreadsheet puts them on the clipboard: tabs between them and a line for each row.
std::string formatGrid(const Rows& rows, char decimalMark);

/// Reads a rectangle of small numbers with either decimal mark. Throws BadValue, naming the cell.
Rows parseGrid(std::string_view text);

} // namespace pitbench
