#include "model/formats/road/track_csv.h"

#include "model/formats/csv_reader.h"
#include "model/formats/csv_writer.h"
#include "model/formats/trace_csv.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

#include <fmt/format.h>

#include <span>

namespace pitbench {
namespace {

using namespace unit;

constexpr std::string_view stageMark = "# closed: false";

/// Up to WholeWidth, in the order of a track's own columns.
enum TrackColumn : std::uint8_t {
    X,
    Y,
    RightWidth,
    LeftWidth,
    Z,
    Banking,
    SurfaceCode,
    SurroundCode,
    KerbCode,
    WholeWidth
};

std::vector<WantedColumn> centreColumns(bool geodetic) {
    const auto length = [&](TrackColumn index, const char* name, Words words, Words unlike) {
        return WantedColumn{.name = name,
                            .words = std::move(words),
                            .unit = &metre,
                            .assumed = &metre,
                            .range = index == WholeWidth
                                         ? Range{0, 400}
                                         : Track::table().at("points").columns[index == Z ? Y : index].range,
                            .optional = index > Y,
                            .unlike = std::move(unlike),
                            .hasPosition = index < Z,
                            .sharesUnit = true};
    };
    const auto other = [](const char* name, Words words, const Unit& unit, Range range) {
        return WantedColumn{.name = name,
                            .words = std::move(words),
                            .unit = &unit,
                            .assumed = &unit,
                            .range = range,
                            .optional = true,
                            .unlike = {"accel", "acc", "acceleration", "accuracy", "rate", "g"},
                            .hasPosition = false};
    };
    const Words notWidth{"x", "y", "z", "kerb", "curb", "radius", "runoff", "run off"};
    std::vector columns{length(X, "x", {"x", "east", "easting"}, {"left", "right"}),
                        length(Y, "y", {"y", "north", "northing"}, {"left", "right"}),
                        length(RightWidth, "right width", {"right", "wr", "r"}, notWidth),
                        length(LeftWidth, "left width", {"left", "wl", "l"}, notWidth),
                        length(Z, "height", {"z", "elevation", "elev", "ele", "altitude", "alt", "height"},
                               {"left", "right", "kerb", "curb", "ride", "accuracy", "normal"}),
                        other("banking",
                              {"banking", "bank", "superelevation", "cross slope", "crossfall", "camber"},
                              degree, {-100, 100}),
                        other("surface", {"surface code"}, none, {0, 6}),
                        other("surround", {"surround code"}, none, {0, 6}),
                        other("kerbs", {"kerb code"}, none, {0, 4}),
                        length(WholeWidth, "width", {"width", "w"}, notWidth)};
    columns[Banking].otherFamily = percent.family;
    if (geodetic) {
        columns[X] = other("longitude", {"longitude", "lon", "lng", "long"}, degree, {-360, 360});
        columns[Y] = other("latitude", {"latitude", "lat"}, degree, {-90, 90});
        columns[X].optional = columns[Y].optional = false;
    }
    return columns;
}

std::vector<WantedColumn> edgeColumns() {
    std::vector<WantedColumn> columns;
    for (const auto& [side, names] :
         {std::pair<std::string, Words>("left",
                                        {"left", "l", "inner", "inside", "lx", "ly", "lz", "xl", "yl", "zl"}),
          {"right", {"right", "r", "outer", "outside", "rx", "ry", "rz", "xr", "yr", "zr"}}}) {
        for (const auto& [axis, words] : {std::pair<std::string, Words>("x", {"x", "lx", "rx", "xl", "xr"}),
                                          {"y", {"y", "ly", "ry", "yl", "yr"}},
                                          {"z", {"z", "lz", "rz", "zl", "zr", "elevation", "height"}}}) {
            columns.push_back({.name = fmt::format("{} {}", side, axis),
                               .words = words,
                               .unit = &metre,
                               .assumed = &metre,
                               .range = {-2e7, 2e7},
                               .optional = axis == "z",
                               .hasPosition = false,
                               .sharesUnit = true,
                               .alsoNamed = names});
        }
    }
    return columns;
}

bool headerNames(std::string_view text, std::vector<WantedColumn> columns) try {
    std::vector<bool> needed;
    for (WantedColumn& column : columns) {
        needed.push_back(!std::exchange(column.optional, true));
        column.checksUnit = false;
    }
    const CsvLayout layout = findCsvColumns(text, {}, columns);
    return std::ranges::equal(needed, layout.columns,
                              [](bool isNeeded, const CsvColumn& found) { return !isNeeded || found.cell; });
} catch (const BadInput&) {
    return false;
}

/// Game engines write y up. No road climbs at 30% on average, so the axis that would make it do so is not up.
/// `axes` has the x, y and z column of each line in the rows.
void turnUpright(Rows& rows, const std::vector<std::array<std::size_t, 3>>& axes, Survey& survey) {
    const auto steepness = [&](std::size_t level, std::size_t up) {
        const std::size_t stride =
            std::max<std::size_t>(rows.size() / 24, 1); // long steps, so that noise does not count
        double rise = 0.0;
        double run = 1e-9;
        for (std::size_t i = stride; i < rows.size(); i += stride) {
            const auto change = [&](std::size_t axis) {
                return rows[i][axes[0][axis]] - rows[i - stride][axes[0][axis]];
            };
            rise += std::abs(change(up));
            run += std::hypot(change(0), change(level));
        }
        return rise / run;
    };
    if (steepness(1, 2) < 0.3 || steepness(2, 1) > steepness(1, 2)) {
        return;
    }
    for (std::vector<double>& row : rows) {
        for (const auto& [x, y, z] : axes) {
            row[z] = std::exchange(row[y], 0.0 - row[z]);
        }
    }
    survey.notes.emplace_back("y is taken as up, in right-handed axes; a road from a left-handed engine, "
                              "such as Unity, comes out mirrored unless its z is negated");
}

/// Leaves each row with a right and a left width.
void settleWidths(CsvNumbers& numbers, const std::string& source) {
    CsvLayout& layout = numbers.layout;
    const auto has = [&](TrackColumn column) { return layout.columns[column].cell.has_value(); };
    if (has(RightWidth) != has(LeftWidth)) {
        const char* lacking = has(RightWidth) ? "left" : "right";
        throw BadInput(
            source, layout.line, 1,
            fmt::format("the header has no column for {0} width; name one with the word '{0}'", lacking));
    }
    if (has(RightWidth)) {
        layout.columns[WholeWidth] = {};
        return;
    }
    const bool isHalf =
        has(WholeWidth) && Heading(layout.headings[layout.columns[WholeWidth].cell.value_or(0)]).has("half");
    for (std::vector<double>& row : numbers.rows) {
        row[RightWidth] = row[LeftWidth] =
            (isHalf ? 1.0 : 0.5) * (has(WholeWidth) ? row[WholeWidth] : usualRoadWidth);
    }
    layout.guesses.push_back(has(WholeWidth)
                                 ? "the width is taken to lie evenly about the line"
                                 : fmt::format("no width is given; {} m is assumed", usualRoadWidth));
}

/// Leaves each row with its banking in degrees.
void settleBanking(CsvNumbers& numbers) {
    CsvColumn& column = numbers.layout.columns[Banking];
    if (!column.cell) {
        return;
    }
    const bool inRadians = column.unit == nullptr && std::ranges::all_of(numbers.rows, [](const auto& row) {
                               return std::abs(row[Banking]) < 0.79;
                           });
    const bool isSlope = column.unit != nullptr && column.unit->family != degree.family;
    for (std::vector<double>& row : numbers.rows) {
        if (inRadians || isSlope) {
            row[Banking] = roundToDigits(
                degree.fromSi(isSlope ? std::atan(column.unit->toSi(row[Banking])) : row[Banking]), 14);
        }
    }
    if (inRadians) {
        column.unit = &radian;
        numbers.layout.guesses.emplace_back(
            "no unit is stated for banking; it is under 0.79 throughout, so rad is assumed");
    }
    numbers.layout.guesses.emplace_back("positive banking is taken to raise the left edge");
}

/// A receiver writes zeros until it knows where it is.
void dropRowsWithoutFix(CsvNumbers& numbers, Survey& survey) {
    const auto hasNoFix = [](const std::vector<double>& row) { return row[X] == 0.0 && row[Y] == 0.0; };
    const auto dropped = std::ranges::count_if(numbers.rows, hasNoFix);
    if (dropped > 0 && dropped < std::ssize(numbers.rows)) {
        std::erase_if(numbers.lines,
                      [&](const int& line) { return hasNoFix(numbers.rows[&line - numbers.lines.data()]); });
        std::erase_if(numbers.rows, hasNoFix);
        survey.notes.push_back(fmt::format("{} rows at latitude and longitude 0 are left out", dropped));
    }
}

void readEdges(std::string_view text, Survey& survey) {
    const std::vector<WantedColumn> columns = edgeColumns();
    CsvNumbers numbers = readCsv(text, survey.source, columns);
    const bool hasHeight = numbers.layout.columns[2].cell.has_value();
    if (hasHeight != numbers.layout.columns[5].cell.has_value()) {
        throw BadInput(survey.source, numbers.layout.line, 1, "only one of the two edges has a height");
    }
    survey.notes = guessesOf(numbers.layout, columns, !hasHeight);
    turnUpright(numbers.rows, {{0, 1, 2}, {3, 4, 5}}, survey);
    std::array<std::vector<Vec3>, 2> edges;
    for (const std::vector<double>& row : numbers.rows) {
        edges[0].push_back({row[0], row[1], row[2]});
        edges[1].push_back({row[3], row[4], row[5]});
    }
    survey.addBetween(edges[0], edges[1]);
    survey.lines = std::move(numbers.lines);
}

void readCentre(std::string_view text, Survey& survey) {
    const bool geodetic = survey.isNoisy =
        !headerNames(text, centreColumns(false)) && headerNames(text, centreColumns(true));
    const std::vector<WantedColumn> columns = centreColumns(geodetic);
    const Timed timed = geodetic ? Timed::No : timedContent(text);
    CsvNumbers numbers;
    try {
        numbers = readCsv(text, survey.source, columns);
    } catch (const BadInput&) {
        refuseTimed(timed, survey.source);
        throw;
    }
    // A line with widths may well list its speeds. A log's positions are no centre line.
    refuseTimed(timed == Timed::Log && !numbers.layout.columns[RightWidth].cell ? timed : Timed::No,
                survey.source);
    settleWidths(numbers, survey.source);
    settleBanking(numbers);
    survey.notes = guessesOf(numbers.layout, columns, !numbers.layout.columns[Z].cell);
    if (geodetic) {
        dropRowsWithoutFix(numbers, survey);
        const Vec3 origin{numbers.rows[0][X], numbers.rows[0][Y]};
        for (std::vector<double>& row : numbers.rows) {
            const Vec3 at = fromGeodetic({row[X], row[Y]}, origin);
            std::tie(row[X], row[Y]) = std::pair(roundToDigits(at.x, 8), roundToDigits(at.y, 8));
        }
        survey.notes.emplace_back("latitude and longitude become metres north and east of the first point");
    } else {
        turnUpright(numbers.rows, {{X, Y, Z}}, survey);
    }
    Track track;
    Track::table().at("points").set(track, numbers.rows);
    survey.points = std::move(track.points);
    survey.lines = std::move(numbers.lines);
}

} // namespace

Survey surveyCsv(std::string_view text, const std::string& source) {
    Survey survey{source};
    if (text.substr(0, 100).find(stageMark) != std::string_view::npos) {
        survey.closed = false;
    }
    headerNames(text, edgeColumns()) ? readEdges(text, survey) : readCentre(text, survey);
    return survey;
}

bool namesRoad(std::string_view text) {
    return headerNames(text, centreColumns(false)) || headerNames(text, centreColumns(true)) ||
           headerNames(text, edgeColumns());
}

std::string centreLineCsv(const Track& track) {
    const Rows rows = std::get<Rows>(Track::table().at("points").get(track));
    constexpr std::array headings{"x_m",         "y_m",          "right_width_m", "left_width_m", "z_m",
                                  "banking_deg", "surface_code", "surround_code", "kerb_code"};
    return fmt::format("{}{}\n{}", track.closed ? "" : std::string(stageMark) + '\n',
                       fmt::join(std::span(headings).first(rows.front().size()), ","), exactCsv(rows));
}

} // namespace pitbench
