#include "model/analysis/forecast.h"

namespace pitbench {
namespace {

constexpr double firstMinute = 60.0;

Forecast soFar(const Run& run, const Stint& stint, Forecast::Stage stage) {
    const Record& record = run.record();
    const bool inLaps = run.parameters().scenario.usesTrack();
    Forecast f{.stage = stage,
               .inLaps = inLaps,
               .ending = record.ending,
               .divergence = record.divergence,
               .distance = Estimate{run.state().body.odometer},
               .fade = stint.fade(),
               .blowout = stint.blowout(),
               .frontHot = Estimate{stint.hotPressure(true).value()},
               .rearHot = Estimate{stint.hotPressure(false).value()},
               .peakTemperature = Estimate{record.peakSurface},
               .range = stint.range()};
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
    bool owed = static_cast<bool>(early);
    drive(run, progress, [&] {
        stint.follow();
        if (owed && (inLaps ? run.state().lap.lapsDone > 0 : run.state().time > firstMinute) &&
            run.record().ending == Ending::None) {
            owed = false;
            early(soFar(run, stint, Forecast::Stage::FirstLap));
        }
        return run.state().time < Forecast::horizon;
    });
    return soFar(run, stint,
                 run.record().ending == Ending::None ? Forecast::Stage::CutShort : Forecast::Stage::Whole);
}

} // namespace pitbench
