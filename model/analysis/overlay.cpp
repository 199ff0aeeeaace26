#include "model/analysis/overlay.h"

namespace pitbench {

Stretch::Stretch(std::shared_ptr<const Telemetry> telemetry, int lap)
    : telemetry_(std::move(telemetry)), samples_{0, telemetry_->size()},
      startTime_(telemetry_->times().front()), startDistance_(telemetry_->distances().front()) {
    if (lap >= 0) {
        const Telemetry::Lap& chosen = telemetry_->laps()[lap];
        samples_ = chosen.samples;
        startTime_ = chosen.start;
        startDistance_ = (chosen.number - 1) * telemetry_->parameters().course->length();
    }
}

std::size_t Stretch::sampleAt(Along along, double place) const {
    const auto values = axis(along);
    return std::min<std::size_t>(std::ranges::lower_bound(values, place + origin(along)) - values.begin(),
                                 size() - 1);
}

double Stretch::convert(Along from, double place, Along to) const {
    const std::size_t after = sampleAt(from, place);
    const std::size_t before = after == 0 ? 0 : after - 1;
    const double gap = this->place(from, after) - this->place(from, before);
    const double share = gap > 0.0 ? std::clamp((place - this->place(from, before)) / gap, 0.0, 1.0) : 1.0;
    return std::lerp(this->place(to, before), this->place(to, after), share);
}

std::optional<double> Stretch::delay(const Stretch& reference, std::size_t sample) const {
    const double distance = place(Along::Distance, sample);
    if (distance > reference.length(Along::Distance)) {
        return std::nullopt;
    }
    return place(Along::Time, sample) - reference.convert(Along::Distance, distance, Along::Time);
}

} // namespace pitbench
