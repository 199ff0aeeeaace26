#pragma once

#include "model/analysis/telemetry.h"

namespace pitbench {

enum class Along { Distance, Time };

/// A whole run, or one lap of it, measured from its own start so that it can be laid over another.
class Stretch {
public:
    /// `lap` is a place in the telemetry's laps, or negative for the whole run.
    Stretch(std::shared_ptr<const Telemetry> telemetry, int lap);

    const Telemetry& telemetry() const { return *telemetry_; }
    std::size_t size() const { return samples_.end - samples_.first; }

    double place(Along along, std::size_t sample) const { return axis(along)[sample] - origin(along); }
    double length(Along along) const { return place(along, size() - 1); }
    std::span<const float> channel(std::size_t index) const {
        return telemetry_->channel(index).subspan(samples_.first, size());
    }

    /// The first sample at or past a place, or else the last.
    std::size_t sampleAt(Along along, double place) const;

    /// The same moment on the other axis, between samples.
    double convert(Along from, double place, Along to) const;

    /// The time on the tape.
    double timeAt(Along along, double place) const {
        return origin(Along::Time) + convert(along, place, Along::Time);
    }

    /// How much later than `reference` this came to where it is at a sample. Empty past the reference's end.
    std::optional<double> delay(const Stretch& reference, std::size_t sample) const;

private:
    std::span<const double> axis(Along along) const {
        return (along == Along::Time ? telemetry_->times() : telemetry_->distances())
            .subspan(samples_.first, size());
    }
    double origin(Along along) const { return along == Along::Time ? startTime_ : startDistance_; }

    std::shared_ptr<const Telemetry> telemetry_;
    Telemetry::Span samples_;
    double startTime_;
    double startDistance_;
};

} // namespace pitbench
