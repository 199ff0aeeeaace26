#include "model/formats/track_csv.h"

#include "model/formats/csv_reader.h"
#include "model/formats/trace_csv.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

constexpr double usualWidth = 12.0; // m

enum TrackColumn : std::uint8_t { X, Y, RightWidth, LeftWidth, WholeWidth };

std::vector<WantedColumn> trackColumns(const Field& points) {
    const auto wanted = [&](TrackColumn index, const char* name, Words words) {
        return WantedColumn{
            .name = name,
            .words = std::move(words),
            .unit = &unit::metre,
            .assumed = &unit::metre,
            .range = index == WholeWidth ? Range{0, 400} : points.columns[index].range,
            .optional = index > Y,
            .unlike = index > Y ? Words{"x", "y", "z", "kerb", "curb", "radius", "runoff", "run off"}
                                : Words{"left", "right"},
            .hasPosition = index != WholeWidth,
            .sharesUnit = true};
    };
    return {wanted(X, "x", {"x", "east", "easting"}), wanted(Y, "y", {"y", "north", "northing"}),
            wanted(RightWidth, "right width", {"right", "wr", "r"}),
            wanted(LeftWidth, "left width", {"left", "wl", "l"}),
            wanted(WholeWidth, "width", {"width", "w"})};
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
    } else {
        const bool isHalf = has(WholeWidth) &&
                            Heading(layout.headings[layout.columns[WholeWidth].cell.value_or(0)]).has("half");
        for (std::vector<double>& row : numbers.rows) {
            row[RightWidth] = row[LeftWidth] =
                (isHalf ? 1.0 : 0.5) * (has(WholeWidth) ? row[WholeWidth] : usualWidth);
        }
        layout.guesses.push_back(has(WholeWidth)
                                     ? "the width is taken to lie evenly about the line"
                                     : fmt::format("no width is given; {} m is assumed", usualWidth));
    }
    std::ranges::for_each(numbers.rows, &std::vector<double>::pop_back);
}

} // namespace

Track readTrackCsv(std::string_view text, const std::filesystem::path& source) {
    const Field& field = Track::table().at("points");
    const std::vector<WantedColumn> columns = trackColumns(field);
    const Timed timed = timedContent(text);
    CsvNumbers numbers;
    try {
        numbers = readCsv(text, source.string(), columns);
    } catch (const BadInput&) {
        refuseTimed(timed, source.string());
        throw;
    }
    // A line with widths may well list its speeds. A log's positions are no centre line.
    refuseTimed(timed == Timed::Log && !numbers.layout.columns[RightWidth].cell ? timed : Timed::No,
                source.string());
    settleWidths(numbers, source.string());
    Track track;
    track.name = isUtf8(source.stem().string()) ? source.stem().string() : "track";
    fillTable(track, field, numbers, source.string());
    announceGuesses(numbers.layout, columns, source.string());
    return track;
}

} // namespace pitbench
