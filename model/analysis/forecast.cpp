#include "model/analysis/forecast.h"

#include "model/analysis/ending.h"

namespace pitbench {
namespace {

constexpr double firstMinute = 60.0;

/// A track is a skidpad if its centre line turns at much the same rate all the way round.
Forecast::Purpose purposeOf(const Parameters& p) {
    if (!p.scenario.usesTrack()) {
        return static_cast<Forecast::Purpose>(static_cast<int>(p.scenario.driver.task) + 1);
    }
    if (!p.scenario.track.closed) {
        return Forecast::Purpose::Circuit;
    }
    const double circle =
        std::copysign(2.0 * std::numbers::pi / p.course->length(), p.course->centre[0].curvature);
    for (int node = 0; node < p.course->centre.size(); ++node) {
        if (std::abs(p.course->centre[node].curvature / circle - 1.0) > 0.25) {
            return Forecast::Purpose::Circuit;
        }
    }
    return Forecast::Purpose::Skidpad;
}

/// Averages lateral acceleration lap by lap.
class Cornering {
public:
    void follow(const State& s) {
        if (std::exchange(laps_, s.lap.lapsDone) != s.lap.lapsDone) {
            best_ = std::max(best_, std::exchange(sum_, 0.0) / std::max(std::exchange(ticks_, 0), 1));
        }
        sum_ += std::abs(s.body.acceleration.y);
        ++ticks_;
    }

    double mean() const { return laps_ > 0 ? best_ : sum_ / std::max(ticks_, 1); }

private:
    int laps_ = 0;
    int ticks_ = 0;
    double sum_ = 0.0;
    double best_ = 0.0;
};

Forecast::Maybe ratioOf(double amount, double over) {
    return over > 0.0 ? Forecast::Maybe(Estimate{amount / over}) : std::nullopt;
}

Forecast soFar(const Run& run, const Stint& stint, const Cornering& cornering, Forecast::Stage stage) {
    const State& s = run.state();
    const Record& record = run.record();
    const bool inLaps = run.parameters().scenario.usesTrack();
    Forecast f{.stage = stage,
               .inLaps = inLaps,
               .purpose = purposeOf(run.parameters()),
               .ending = record.ending,
               .whyEnded = whyEnded(run.parameters(), run.state(), record),
               .distance = Estimate{run.state().body.odometer},
               .fade = stint.fade(),
               .blowout = stint.blowout(),
               .frontHot = Estimate{stint.hotPressure(true).value()},
               .rearHot = Estimate{stint.hotPressure(false).value()},
               .peakTemperature = Estimate{record.peakSurface},
               .range = stint.range(),
               .duration = Estimate{s.time},
               .lateral = Estimate{cornering.mean()},
               .deceleration =
                   ratioOf(squared(run.parameters().scenario.driver.speed.value()) - squared(s.speed()),
                           2.0 * s.body.odometer),
               .consumption = ratioOf(s.powertrain.fuelBurnt.value(), s.body.odometer),
               .fuelFlow = ratioOf(s.powertrain.fuelBurnt.value(), s.time),
               .tyres = stint.tyres()};
    if (!record.lapTimes.empty()) {
        f.lapTime = Estimate{std::ranges::min(record.lapTimes)};
    }
    if (!inLaps) {
        f.fuel = Estimate{run.state().powertrain.fuelBurnt.value()};
    } else if (const auto rate = stint.fuelRate()) {
        f.fuel = Estimate{*rate, record.lapTimes.empty()};
    }
    return f;
}

} // namespace

Forecast forecast(std::shared_ptr<const Parameters> parameters, const Progress& progress,
                  const std::function<void(const Forecast&)>& early) {
    const bool inLaps = parameters->scenario.usesTrack();
    Run run(std::move(parameters));
    Stint stint(run);
    Cornering cornering;
    bool owed = static_cast<bool>(early);
    drive(run, progress, [&] {
        stint.follow();
        cornering.follow(run.state());
        if (owed && (inLaps ? run.state().lap.lapsDone > 0 : run.state().time > firstMinute) &&
            run.record().ending == Ending::None) {
            owed = false;
            early(soFar(run, stint, cornering, Forecast::Stage::FirstLap));
        }
        return run.state().time < Forecast::horizon;
    });
    return soFar(run, stint, cornering,
                 run.record().ending == Ending::None ? Forecast::Stage::CutShort : Forecast::Stage::Whole);
}

} // namespace pitbench
