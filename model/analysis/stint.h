#pragma once

#include "model/analysis/progress.h"
#include "model/analysis/run.h"

#include <optional>

namespace pitbench {

/// How far a run has got: in laps on a circuit, and otherwise in seconds.
double reachOf(const Parameters& p, const State& s);

/// How far the scenario means to go, in the same unit. Zero where it runs until the car stops.
double plannedReach(const Scenario& scenario);

/// Lets the autopilot drive until the run ends or `each`, which is called after every tick, returns false.
template <class Each>
void drive(Run& run, const Progress& progress, Each each) {
    constexpr int ticksBetweenReports = 256;
    const double planned = plannedReach(run.parameters().scenario);
    for (int tick = 0; run.record().ending == Ending::None; ++tick) {
        if (progress && tick % ticksBetweenReports == 0) {
            progress(planned > 0.0 ? std::clamp(reachOf(run.parameters(), run.state()) / planned, 0.0, 1.0)
                                   : 0.0);
        }
        run.advance();
        if (!each()) {
            return;
        }
    }
}

/// A number, and whether it was reached in the run or projected past its end.
struct Estimate {
    double value = 0.0;
    bool extrapolated = false;
};

/// Follows a run on the tyres and fuel that it started with, up to its first service.
class Stint {
public:
    explicit Stint(const Run& run);

    /// After every tick.
    void follow();
    bool isOver() const { return over_; }

    double reach() const { return latest_.reach; }

    /// The reach at which grip starts to fall on the first of the tyres, and at which the first blows. Empty
    /// if nothing is wearing.
    std::optional<Estimate> fade() const;
    std::optional<Estimate> blowout(Axles axles = Axles::Both) const;

    /// An axle's mean, at the end or just before its first blowout.
    Pressure hotPressure(bool front) const { return hot_[front ? 0 : 1]; }

    /// How much hotter an axle's inner shoulders are than its outer ones, on average over the last whole lap.
    TemperatureSpan spread(bool front) const;

    /// As they were at the end.
    const std::array<TyreState, wheelCount>& tyres() const { return tyres_; }
    double lowestDurability(Axles axles) const;

    /// Cubic metres for each unit of reach, and metres on the fuel that it started with.
    std::optional<double> fuelRate() const;
    std::optional<Estimate> range() const;

private:
    struct Mark {
        double reach = 0.0;
        double odometer = 0.0;
        double burnt = 0.0;
        std::array<double, wheelCount> durability{};
        double time = 0.0;
        std::array<double, 2> spread{}; ///< Of each axle, integrated over time.
    };
    using PerWheel = std::array<std::optional<double>, wheelCount>;

    Mark mark() const;
    std::optional<Estimate> firstToReach(const std::array<double, wheelCount>& levels,
                                         const PerWheel& reached, Axles axles) const;

    const Run* run_;
    std::array<double, wheelCount> thresholds_{};
    Mark latest_;
    Mark lapBegan_; ///< These two bound the last whole lap, whose rates are the ones projected.
    Mark lapEnded_;
    int laps_ = 0;
    std::size_t eventsSeen_ = 0;
    PerWheel faded_;
    PerWheel blown_;
    std::array<Pressure, 2> hot_;
    std::array<TyreState, wheelCount> tyres_;
    bool over_ = false;
};

} // namespace pitbench
