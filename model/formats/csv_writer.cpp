#include "model/formats/csv_writer.h"

#include "model/units/number_text.h"

#include <boost/algorithm/string/replace.hpp>

#include <array>
#include <charconv>

namespace pitbench {

std::string csvHeader(std::span<const std::string> cells) {
    std::string line;
    for (std::string cell : cells) {
        if (cell.find_first_of("=+-@\t\r") == 0) {
            cell.insert(cell.begin(), '\'');
        }
        if (cell.find_first_of(",\"\r\n") != std::string::npos) {
            cell = '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
        }
        line += cell + ',';
    }
    line.back() = '\n';
    return line;
}

std::string csvNumbers(std::span<const double> cells) {
    std::string line;
    std::array<char, 32> text{};
    for (const double cell : cells) {
        line.append(text.data(),
                    std::to_chars(text.begin(), text.end(), cell + 0.0, std::chars_format::general, 9).ptr);
        line += ',';
    }
    line.back() = '\n';
    return line;
}

std::string exactCsv(const std::vector<std::vector<double>>& rows) {
    std::string text;
    for (const auto& row : rows) {
        for (const double cell : row) {
            text += formatNumber(cell) + ',';
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace pitbench
