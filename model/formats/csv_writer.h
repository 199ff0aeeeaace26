#pragma once

#include <span>
#include <string>
#include <vector>

namespace pitbench {

/// A line of text cells, quoted where needed. A cell that a spreadsheet would run as a formula gets a
/// leading apostrophe.
std::string csvHeader(std::span<const std::string> cells);

/// A line of numbers to nine significant digits.
std::string csvNumbers(std::span<const double> cells);

/// Lines of numbers that read back exactly.
std::string exactCsv(const std::vector<std::vector<double>>& rows);

} // namespace pitbench
