#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pitbench {

struct CsvRow {
    int line = 0;
    bool isComment = false; ///< It began with '#', as some headers do too.
    std::vector<std::string> cells;

    std::size_t filledCells() const;
};

/// The rows that are not empty, split at whichever separator gives the most numbers. Throws BadInput.
std::vector<CsvRow> splitCsv(std::string_view text, const std::string& source);

/// Digits, signs and marks, perhaps with a unit after them.
bool looksNumeric(std::string_view cell);

/// The decimal mark of a file's numbers: "7,621" alone could be either, but "0,5" elsewhere settles it.
class DecimalMark {
public:
    void observe(std::string_view cell);

    /// The cell with a decimal point and no thousands marks, as far as the file has shown which is which.
    std::string normalised(std::string cell) const;

private:
    bool sawPoint_ = false;
    bool sawComma_ = false;
};

} // namespace pitbench
