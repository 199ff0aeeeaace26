#include "model/formats/trace_csv.h"

#include "model/formats/csv_reader.h"
#include "model/formats/read_listener.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

namespace pitbench {

namespace {

std::vector<WantedColumn> traceColumns(const Unit* assumed) {
    return {{.name = "time",
             .words = {"time", "t", "timestamp", "secs", "sec", "seconds", "s", "ms", "msec"},
             .unit = &unit::second,
             .assumed = &unit::second,
             .range = {-1e10, 1e10},
             .unlike = {"delta", "step", "dt"}},
            {.name = "speed",
             .words = {"speed", "velocity", "v", "vel", "spd", "mps", "kmh", "km h", "kph", "mph"},
             .unit = &unit::kilometrePerHour,
             .assumed = assumed,
             .range = Scenario::table().at("driver.trace").columns[1].range,
             .unlike = {"wind", "air", "engine", "motor", "fan", "turbo", "shaft", "limit", "error",
                        "vertical", "lateral"}},
            {.name = "grade",
             .words = {"grade", "gradient", "slope", "incline"},
             .unit = &unit::percent,
             .assumed = &unit::percent,
             .range = {-100, 100},
             .optional = true,
             .unlike = {"cross", "lateral"},
             .hasPosition = false,
             .otherFamily = unit::degree.family}};
}

/// Leaves each row with its grade in percent.
void settleGrade(CsvNumbers& numbers) {
    CsvColumn& column = numbers.layout.columns[2];
    if (column.cell && column.unit == nullptr &&
        std::ranges::all_of(numbers.rows, [](const auto& row) { return std::abs(row[2]) <= 0.35; })) {
        column.unit = &unit::none;
        numbers.layout.guesses.emplace_back(
            "no unit is stated for grade; it is at most 0.35, so rise over run is assumed");
        std::ranges::for_each(numbers.rows, [](auto& row) { row[2] = roundToDigits(100.0 * row[2], 14); });
    } else if (column.unit != nullptr && column.unit->family == unit::degree.family) {
        std::ranges::for_each(numbers.rows, [&](auto& row) {
            row[2] = roundToDigits(100.0 * std::tan(column.unit->toSi(row[2])), 6);
        });
    }
}

} // namespace

Timed timedContent(std::string_view text) try {
    std::vector<WantedColumn> columns = traceColumns(&unit::metrePerSecond);
    for (WantedColumn& column : columns) {
        column.optional = true;
        column.checksUnit = false;
    }
    const CsvLayout layout = findCsvColumns(text, {}, columns);
    if (!layout.columns[0].cell || !layout.columns[1].cell) {
        return Timed::No;
    }
    const Words controls{"throttle", "brake",  "gear", "lap",  "steer",   "steering",
                         "yaw",      "engine", "rpm",  "fuel", "latitude"};
    const auto channels = std::ranges::count_if(
        layout.headings, [&](const std::string& heading) { return Heading(heading).hasAny(controls); });
    return channels >= 2 ? Timed::Log : Timed::Trace;
} catch (const BadInput&) {
    return Timed::No;
}

void refuseTimed(Timed content, const std::string& source) {
    if (content != Timed::No) {
        throw BadInput(source, 1, 1,
                       content == Timed::Log
                           ? "this is the telemetry of a run, and no preset or track; simulate --cycle "
                             "drives its speeds again"
                           : "this is a speed trace, and no preset or track; simulate --cycle drives it");
    }
}

void useSpeedTrace(Scenario& scenario, std::string_view text, const std::string& source,
                   const Unit* assumed) {
    const Field& field = Scenario::table().at("driver.trace");
    const std::vector<WantedColumn> columns = traceColumns(assumed);
    CsvNumbers numbers = readCsv(text, source, columns);
    settleGrade(numbers);
    for (const std::string& note : guessesOf(numbers.layout, columns, !numbers.layout.columns[2].cell)) {
        announceNote(source, note);
    }
    const double start = numbers.rows.front()[0];
    for (auto& row : numbers.rows) {
        row[0] -= start;
    }
    scenario.driver.task = Scenario::Task::Trace;
    scenario.driver.speed = unit::kilometrePerHour(
        std::min(numbers.rows.front()[1], Scenario::table().at("driver.speed_kmh").range.max));
    scenario.duration = {};
    fillTable(scenario, field, numbers, source);
}

} // namespace pitbench
