#include "model/formats/trace_csv.h"

#include "model/formats/csv_reader.h"

namespace pitbench {

void useSpeedTrace(Scenario& scenario, std::string_view text, const std::string& source,
                   const Unit* assumed) {
    const Field& field = Scenario::table().at("driver.trace");
    CsvNumbers numbers = readCsv(
        text, source,
        {{"time", {"time", "t", "secs", "sec", "seconds", "s"}, &unit::second, &unit::second, {-1e10, 1e10}},
         {"speed",
          {"speed", "velocity", "v", "mps", "kmh", "mph"},
          &unit::kilometrePerHour,
          assumed,
          field.columns[1].range}});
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
