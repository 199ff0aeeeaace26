#include "model/analysis/telemetry.h"

#include "model/analysis/stint.h"
#include "model/sim/channels.h"

namespace pitbench {
namespace {

constexpr int ticksPerSample = 5;

} // namespace

Telemetry::Telemetry(Tape tape, const Progress& progress)
    : tape_(std::move(tape)), parameters_(tape_.at(tape_.end()).parameters), columns_(channels().size()) {
    const double length = tape_.end() - tape_.start();
    for (auto& column : columns_) {
        column.reserve(static_cast<std::size_t>(length / (ticksPerSample * parameters_->tick)) + 8);
    }
    int tick = 0;
    LapState lap = tape_.at(tape_.start()).state.lap;
    std::optional<std::size_t> lapFrom =
        lap.lapStart >= tape_.start() ? std::optional<std::size_t>(0) : std::nullopt;
    tape_.play(tape_.start(), tape_.end(), [&](const std::shared_ptr<const Parameters>& p, const State& s) {
        const bool crossed = s.lap.lapStart != lap.lapStart;
        if (tick++ % ticksPerSample == 0 || crossed || s.time == tape_.end()) {
            sample(*p, s);
        }
        if (crossed) {
            if (lapFrom && s.lap.lapsDone > lap.lapsDone) {
                laps_.push_back({s.lap.lapsDone, lap.lapStart, s.lap.lastLap, {*lapFrom, size()}});
            }
            lapFrom = size() - 1;
            lap = s.lap;
        }
        if (progress && tick % 1024 == 0) {
            progress((s.time - tape_.start()) / length);
        }
    });
}

void Telemetry::sample(const Parameters& p, const State& s) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        columns_[i].push_back(static_cast<float>(channels()[i].read(s)));
    }
    const double distance = p.scenario.usesTrack() ? reachOf(p, s) * p.course->length() : s.body.odometer;
    distances_.push_back(distances_.empty() ? distance : std::max(distance, distances_.back()));
    times_.push_back(s.time);
}

Telemetry Telemetry::ofScenario(std::shared_ptr<const Parameters> parameters, const Progress& progress) {
    const auto half = [&](double from) {
        return progress ? Progress([&, from](double share) { progress(from + 0.5 * share); }) : Progress();
    };
    Run run(std::move(parameters));
    Tape tape;
    tape.record(run);
    drive(run, half(0.0), [&] {
        tape.record(run);
        return run.state().time < longest;
    });
    return {std::move(tape), half(0.5)};
}

} // namespace pitbench
