#include "model/formats/telemetry_csv.h"

#include "model/formats/csv_writer.h"
#include "model/formats/files.h"
#include "model/sim/channels.h"

namespace pitbench {

void finishWithTelemetry(Run& run, const std::filesystem::path& path, double rate) {
    AtomicFile file(path);
    std::vector<std::string> keys(channels().size());
    std::ranges::transform(channels(), keys.begin(), &Channel::key);
    file.write(csvHeader(keys));

    std::vector<double> row(keys.size());
    const auto writeRow = [&](const State& s) {
        std::ranges::transform(channels(), row.begin(),
                               [&](const Channel& channel) { return channel.read(s); });
        file.write(csvNumbers(row));
    };
    const Parameters& p = run.parameters();
    const std::int64_t stepsPerRow = p.stepsPerTick * std::max(std::lround(1.0 / (rate * p.tick)), 1L);
    run.finish([&](const State& s) {
        if (s.steps % stepsPerRow == 0) {
            writeRow(s);
        }
    });
    if (run.state().steps % stepsPerRow != 0) {
        writeRow(run.state());
    }
    file.commit();
}

} // namespace pitbench
