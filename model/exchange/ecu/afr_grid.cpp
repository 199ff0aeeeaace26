#include "model/exchange/ecu/afr_grid.h"

#include "model/formats/csv_cells.h"
#include "model/formats/csv_heading.h"
#include "model/formats/csv_writer.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {
namespace {

constexpr std::string_view fuelWord = "stoich";

/// Above any load and any cell.
constexpr double leastTopSpeed = 700.0;

/// The numbers of one line, with the words before them set aside.
struct Line {
    int number = 0;
    std::size_t firstCell = 0;
    std::vector<double> values{};
};

struct Sheet {
    std::vector<Line> lines;
    std::string corner; ///< The words beside the numbers.
    std::string titles; ///< Those on lines of their own.
};

void addLine(Sheet& sheet, const CsvRow& row, std::size_t first, const DecimalMark& mark,
             const std::string& source) {
    Line& line = sheet.lines.emplace_back(Line{row.line, first});
    std::size_t end = row.cells.size();
    while (end > first && row.cells[end - 1].empty()) {
        --end;
    }
    for (std::size_t i = first; i < end; ++i) {
        const std::string& cell = row.cells[i];
        const std::size_t digits = cell.find_last_of("0123456789") + 1;
        const std::string_view symbol = trimmed(std::string_view(cell).substr(digits));
        const bool labelled = digits > 0 && (sameLetters(symbol, "rpm") || loadUnitNamed(symbol));
        sheet.corner += labelled ? std::string(symbol) + ' ' : "";
        try {
            line.values.push_back(
                parseAmount(mark.normalised(labelled ? cell.substr(0, digits) : cell), unit::none));
        } catch (const BadValue& error) {
            throw BadInput(source, row.line, static_cast<int>(i) + 1, error.what());
        }
    }
}

Sheet readSheet(std::string_view text, const std::string& source) {
    constexpr std::size_t mostBytes = 1 << 19;
    if (text.size() > mostBytes) {
        throw BadInput(source, "this is too long for a grid within the limit of 64 by 64 cells, and has no "
                               "header that names forces");
    }
    const std::vector<CsvRow> rows = splitCsv(text, source);
    DecimalMark mark;
    for (const CsvRow& row : rows) {
        std::ranges::for_each(row.cells,
                              [&](const std::string& cell) { mark.observe(row.isComment ? "" : cell); });
    }
    Sheet sheet;
    for (const CsvRow& row : rows) {
        const bool isTitle = row.isComment || (std::ranges::count_if(row.cells, looksNumeric) < 2 &&
                                               (sheet.lines.empty() || !looksNumeric(row.cells.front())));
        const auto first = isTitle ? row.cells.end() : std::ranges::find_if(row.cells, looksNumeric);
        std::for_each(row.cells.begin(), first, [&](const std::string& cell) {
            (isTitle ? sheet.titles : sheet.corner) += cell + ' ';
        });
        if (isTitle) {
            continue;
        }
        addLine(sheet, row, first - row.cells.begin(), mark, source);
    }
    return sheet;
}

/// Takes out the line that is an axis: the first, unless only the last holds speeds.
Line takeEdge(std::vector<Line>& lines) {
    const auto holdsSpeeds = [](const Line& line) {
        return line.values.size() > 1 && std::max(line.values[1], line.values.back()) >= leastTopSpeed;
    };
    const auto edge =
        holdsSpeeds(lines.back()) && !holdsSpeeds(lines.front()) ? lines.end() - 1 : lines.begin();
    Line line = std::move(*edge);
    lines.erase(edge);
    return line;
}

void transpose(ForeignMap& map) {
    Rows turned(map.speeds.size(), std::vector<double>(map.loads.size()));
    for (std::size_t row = 0; row < map.loads.size(); ++row) {
        for (std::size_t column = 0; column < map.speeds.size(); ++column) {
            turned[column][row] = map.cells[row][column];
        }
    }
    map.cells = std::move(turned);
    std::swap(map.speeds, map.loads);
}

/// Follows what the words about a grid say of its speeds and cells. Throws BadInput.
void followLabels(ForeignMap& map, const Sheet& sheet, const std::string& source) {
    const Heading words(sheet.corner + sheet.titles);
    const bool namesMixture = words.hasAny({"afr", "a f", "air fuel", "lambda", "stoichiometric"});
    if (!namesMixture && words.hasAny({"ignition", "advance", "btdc", "spark", "timing"})) {
        throw BadInput(source, 1, 1,
                       "its title calls this an ignition table, and not an air-fuel or lambda map");
    }
    if (!words.has("lambda") && words.hasAny({"phi", "equivalence"}) && holdsLambda(map.cells)) {
        for (auto& row : map.cells) {
            std::ranges::transform(row, row.begin(), [](double phi) { return 1.0 / phi; });
        }
        map.assumed.emplace_back("The cells are equivalence ratios, so lambda is 1 over each");
    }
    if (Heading(sheet.corner).has("rad s")) {
        std::ranges::transform(map.speeds, map.speeds.begin(),
                               [](double speed) { return roundToDigits(unit::rpm.fromSi(speed), 6); });
        map.assumed.emplace_back("The speeds are in rad/s, and become rpm");
    }
    for (const char* name : {"v", "mv", "volt", "volts", "mg", "g s", "g rev", "g cyl", "kg h", "lb min",
                             "ms", "hz", "nm", "adc"}) {
        if (Heading(sheet.corner).has(name)) {
            throw BadInput(source, map.line, 1,
                           fmt::format("the corner {} gives a unit that is no pressure and no share of "
                                       "throttle; give the loads in kPa or %",
                                       cited(trimmed(sheet.corner))));
        }
    }
}

} // namespace

ForeignMap readAfrGrid(std::string_view text, const std::string& source) {
    Sheet sheet = readSheet(text, source);
    if (sheet.lines.size() < 3) {
        throw BadInput(source, 1, 1,
                       "expected a grid with rpm along one edge and load along another, or force data "
                       "under a header such as load_n,slip_angle_deg,fy_n");
    }
    const Line edge = takeEdge(sheet.lines);
    ForeignMap map{"a grid", edge.number, edge.values};
    const Line& first = sheet.lines.front();
    if (map.speeds.size() == first.values.size() && edge.firstCell == first.firstCell &&
        map.speeds.front() == 0.0) {
        map.speeds.erase(map.speeds.begin()); // a zero fills the corner
    }
    for (const Line& line : sheet.lines) {
        if (line.values.size() != map.speeds.size() + 1) {
            throw BadInput(source, line.number, 1,
                           fmt::format("this row has {} numbers, where a grid with {} along its edge needs "
                                       "one for the other axis and {} cells",
                                       line.values.size(), map.speeds.size(), map.speeds.size()));
        }
        map.loads.push_back(line.values.front());
        map.cells.emplace_back(line.values.begin() + 1, line.values.end());
    }
    if (!map.speeds.empty() && std::ranges::max(map.loads) > std::ranges::max(map.speeds)) {
        transpose(map);
    }
    followLabels(map, sheet, source);
    // In a title, "map" is the table and not manifold pressure.
    const std::string titles = lowerCase(sheet.titles);
    const bool titled =
        titles.find("kpa") != std::string::npos || loadUnitNamed(titles) == Ecu::LoadUnit::Percent;
    map.loadLabel = Heading(sheet.titles).has("load in") || sheet.corner.empty() ? sheet.corner + sheet.titles
                                                                                 : sheet.corner;
    map.loadUnit = loadUnitNamed(sheet.corner);
    map.loadUnit = !map.loadUnit && titled ? loadUnitNamed(titles) : map.loadUnit;
    const std::string words = lowerCase(sheet.corner) + titles;
    if (const std::size_t at = words.find(fuelWord); at != std::string::npos) {
        std::string number = words.substr(
            std::min(words.find_first_not_of("abcdefghijklmnopqrstuvwxyz. :=", at), words.size()));
        std::ranges::replace(number, ',', '.');
        map.stoichiometric = plainNumber(number.substr(0, number.find_first_not_of("0123456789.")));
        map.isAirFuel = map.stoichiometric && sheet.corner.starts_with("load_"); // as we export it
    }
    return map;
}

bool looksLikeAfrGrid(std::string_view text) {
    try {
        // Only the edges count, so that a grid with a damaged cell is still known for one.
        std::vector<std::vector<std::string>> rows;
        for (CsvRow& row : splitCsv(text, {})) {
            std::erase(row.cells, "");
            if (!row.isComment && std::ranges::count_if(row.cells, looksNumeric) >= 2) {
                rows.push_back(std::move(row.cells));
            }
        }
        const auto count = [](const std::vector<std::string>& cells) {
            return std::ranges::count_if(cells, looksNumeric);
        };
        const auto sameWidth = [&](const auto& cells) { return count(cells) == count(rows[1]); };
        const auto trackWidth = 4;
        return rows.size() >= 3 && rows.size() <= Ecu::binCount.max + 1 &&
               (count(rows.front()) + 1 == count(rows[1]) || count(rows.back()) + 1 == count(rows[1]) ||
                (rows.front().front() == "0" && count(rows[1]) > trackWidth && sameWidth(rows.front())));
    } catch (const BadInput&) {
        return false;
    }
}

std::string afrGridCsv(const Ecu& ecu) {
    Rows rows(1);
    const Value speeds = Ecu::table().at("rpm").get(ecu);
    for (const auto& speed : std::get<Rows>(speeds)) {
        rows.front().push_back(speed.front());
    }
    for (std::size_t row = 0; row < ecu.loads.size(); ++row) {
        rows.push_back(ecu.afr[row]);
        rows.back().insert(rows.back().begin(), ecu.loads[row].load);
    }
    return fmt::format("load_{} \\ rpm (stoichiometric {}),{}", ecu.loadAxisUnit().suffix,
                       formatNumber(ecu.stoichiometric), exactCsv(rows));
}

} // namespace pitbench
