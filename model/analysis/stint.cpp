#include "model/analysis/stint.h"

namespace pitbench {

double reachOf(const Parameters& p, const State& s) {
    return p.scenario.usesTrack() ? s.lap.lapsDone + s.lap.progress / p.course->length() : s.time;
}

double plannedReach(const Scenario& scenario) {
    if (scenario.usesTrack()) {
        return scenario.lapsToDrive();
    }
    const double limit = scenario.duration.value();
    const double trace =
        scenario.driver.task == Scenario::Task::Trace ? scenario.driver.trace.back().time.value() : limit;
    return limit > 0.0 ? std::min(limit, trace) : trace;
}

Stint::Stint(const Run& run) : run_(&run), latest_(mark()), lapBegan_(latest_), lapEnded_(latest_) {
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        thresholds_[wheel] = run.parameters().fitment(wheel).tyre.wear.gripThreshold;
    }
    follow();
}

Stint::Mark Stint::mark() const {
    const State& s = run_->state();
    Mark now{reachOf(run_->parameters(), s), s.body.odometer, s.powertrain.fuelBurnt.value()};
    std::ranges::transform(s.tyres, now.durability.begin(), &TyreState::durability);
    now.time = s.time;
    return now;
}

void Stint::follow() {
    for (const auto& events = run_->record().events; eventsSeen_ < events.size(); ++eventsSeen_) {
        over_ = over_ || events[eventsSeen_].kind == Event::Kind::Service;
    }
    if (over_) {
        return;
    }
    const State& s = run_->state();
    const Mark before = std::exchange(latest_, mark());
    latest_.spread = before.spread;
    tyres_ = s.tyres;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Zones<Temperature>& zones = s.tyres[wheel].temperature.zones;
        latest_.spread[wheel / 2] += 0.5 * (zones[0] - zones[2]).value() * (latest_.time - before.time);
    }
    if (std::exchange(laps_, s.lap.lapsDone) != s.lap.lapsDone) {
        lapBegan_ = std::exchange(lapEnded_, latest_);
    }
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        if (latest_.durability[wheel] <= thresholds_[wheel] && !faded_[wheel]) {
            faded_[wheel] = latest_.reach;
        }
        if (s.tyres[wheel].blown && !blown_[wheel]) {
            blown_[wheel] = latest_.reach;
        }
    }
    for (const int left : {0, 2}) {
        if (!blown_[left] && !blown_[left + 1]) {
            hot_[left / 2] = 0.5 * (s.tyres[left].pressure + s.tyres[left + 1].pressure);
        }
    }
}

std::optional<Estimate> Stint::firstToReach(const std::array<double, wheelCount>& levels,
                                            const PerWheel& reached, Axles axles) const {
    const Mark& to = laps_ > 0 ? lapEnded_ : latest_;
    std::optional<Estimate> first;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const double used = lapBegan_.durability[wheel] - to.durability[wheel];
        const auto& at = reached[wheel];
        if (!covers(axles, isFront(wheel)) || (!at && used < 1e-9)) {
            continue;
        }
        const Estimate own = at ? Estimate{*at}
                                : Estimate{latest_.reach + (latest_.durability[wheel] - levels[wheel]) *
                                                               (to.reach - lapBegan_.reach) / used,
                                           true};
        first = first && first->value <= own.value ? first : own;
    }
    return first;
}

std::optional<Estimate> Stint::fade() const {
    return firstToReach(thresholds_, faded_, Axles::Both);
}

std::optional<Estimate> Stint::blowout(Axles axles) const {
    return firstToReach({}, blown_, axles);
}

TemperatureSpan Stint::spread(bool front) const {
    const Mark& to = laps_ > 0 ? lapEnded_ : latest_;
    const std::size_t axle = front ? 0 : 1;
    return unit::kelvinSpan((to.spread[axle] - lapBegan_.spread[axle]) /
                            std::max(to.time - lapBegan_.time, 1e-9));
}

double Stint::lowestDurability(Axles axles) const {
    double lowest = 1.0;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        lowest = covers(axles, isFront(wheel)) ? std::min(lowest, latest_.durability[wheel]) : lowest;
    }
    return lowest;
}

std::optional<double> Stint::fuelRate() const {
    const Mark& to = laps_ > 0 ? lapEnded_ : latest_;
    return to.reach > 0.0 ? std::optional(to.burnt / (laps_ > 0 ? laps_ : to.reach)) : std::nullopt;
}

std::optional<Estimate> Stint::range() const {
    constexpr double shortestTrip = 100.0; // m
    if (!over_ && run_->record().ending == Ending::OutOfFuel) {
        return Estimate{latest_.odometer};
    }
    if (latest_.odometer < shortestTrip || latest_.burnt <= 0.0) {
        return std::nullopt;
    }
    return Estimate{latest_.odometer * run_->record().startFuel / latest_.burnt, true};
}

} // namespace pitbench
