#include "model/formats/telemetry_csv.h"

#include "model/formats/csv_writer.h"
#include "model/formats/files.h"
#include "model/sim/channels.h"

namespace pitbench {

namespace {

using EachTick = std::function<void(const Parameters&, const State&)>;

/// `play` returns the last state, which gets a row wherever it falls.
void writeTelemetry(const std::filesystem::path& path, double rate,
                    const std::function<State(const EachTick&)>& play) {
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
    bool written = false;
    const State last = play([&](const Parameters& p, const State& s) {
        const std::int64_t stepsPerRow = p.stepsPerTick * std::max(std::lround(1.0 / (rate * p.tick)), 1L);
        written = s.steps % stepsPerRow == 0;
        if (written) {
            writeRow(s);
        }
    });
    if (!written) {
        writeRow(last);
    }
    file.commit();
}

} // namespace

void finishWithTelemetry(Run& run, const std::filesystem::path& path, double rate) {
    writeTelemetry(path, rate, [&](const EachTick& each) {
        run.finish([&](const State& s) { each(run.parameters(), s); });
        return run.state();
    });
}

void saveTelemetry(const Tape& tape, const std::filesystem::path& path, const Progress& progress) {
    writeTelemetry(path, 20.0, [&](const EachTick& each) {
        tape.play(tape.start(), tape.end(), [&](const auto& p, const State& s) {
            each(*p, s);
            if (progress && s.time > tape.start()) {
                progress((s.time - tape.start()) / (tape.end() - tape.start()));
            }
        });
        return tape.at(tape.end()).state;
    });
}

} // namespace pitbench
