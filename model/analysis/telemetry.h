#pragma once

#include "model/analysis/progress.h"
#include "model/analysis/tape.h"

#include <span>

namespace pitbench {

/// A tape with every channel worked out, twenty times a second.
class Telemetry {
public:
    /// Some of the samples, by their numbers.
    struct Span {
        std::size_t first = 0;
        std::size_t end = 0;
    };
    struct Lap {
        int number = 0;
        double start = 0.0;
        double time = 0.0;
        Span samples;
    };

    /// Of simulated seconds, which take about 55 MB an hour.
    static constexpr double longest = 2.0 * 3600.0;

    Telemetry(Tape tape, const Progress& progress = {});

    /// Lets the autopilot drive the scenario, for at most the longest time.
    static Telemetry ofScenario(std::shared_ptr<const Parameters> parameters, const Progress& progress = {});

    const Tape& tape() const { return tape_; }
    const Parameters& parameters() const { return *parameters_; }
    std::size_t size() const { return times_.size(); }

    /// In the channel's own unit, by its place in channels().
    std::span<const float> channel(std::size_t index) const { return columns_[index]; }
    std::span<const double> times() const { return times_; }

    /// Never falling: along the centre line on a circuit, so that two runs meet at one place, and otherwise
    /// as driven.
    std::span<const double> distances() const { return distances_; }

    /// Those that are whole on the tape.
    const std::vector<Lap>& laps() const { return laps_; }

private:
    void sample(const Parameters& p, const State& s);

    Tape tape_;
    std::shared_ptr<const Parameters> parameters_; ///< At the end.
    std::vector<std::vector<float>> columns_;
    std::vector<double> times_;
    std::vector<double> distances_;
    std::vector<Lap> laps_;
};

} // namespace pitbench
