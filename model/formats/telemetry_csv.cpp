#include "model/formats/telemetry_csv.h"

#include "model/formats/csv_writer.h"
#include "model/formats/files.h"
#include "model/sim/channels.h"

namespace pitbench {

namespace {

void writeTelemetry(
    const std::filesystem::path& path, double rate,
    const std::function<void(const std::function<void(const Parameters&, const State&)>&)>& play) {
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
    std::optional<State> unwritten;
    play([&](const Parameters& p, const State& s) {
        const std::int64_t stepsPerRow = p.stepsPerTick * std::max(std::lround(1.0 / (rate * p.tick)), 1L);
        unwritten = s.steps % stepsPerRow == 0 ? std::nullopt : std::optional(s);
        if (!unwritten) {
            writeRow(s);
        }
    });
    if (unwritten) {
        writeRow(*unwritten);
    }
    file.commit();
}

} // namespace

void finishWithTelemetry(Run& run, const std::filesystem::path& path, double rate) {
    writeTelemetry(path, rate,
                   [&](const auto& each) { run.finish([&](const State& s) { each(run.parameters(), s); }); });
}

void saveTelemetry(const Tape& tape, const std::filesystem::path& path, double rate) {
    writeTelemetry(path, rate, [&](const auto& each) {
        tape.play(tape.start(), tape.end(), [&](const auto& p, const State& s) { each(*p, s); });
    });
}

} // namespace pitbench
