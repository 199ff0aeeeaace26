#pragma once

#include "model/analysis/stint.h"

namespace pitbench {

/// What a scenario will come to, in SI units. Lives are in laps on a circuit, and otherwise in seconds.
struct Forecast {
    enum class Stage {
        FirstLap, ///< Or the first minute.
        CutShort, ///< At the horizon.
        Whole,
    };
    /// What the run is for, which decides the figures that matter. After Skidpad they are the other tasks.
    enum class Purpose { Circuit, Skidpad, Trace, Brake, Drift, Burnout, Idle };
    using Maybe = std::optional<Estimate>;

    /// Of simulated seconds. It keeps a forecast to a few seconds of work.
    static constexpr double horizon = 3.0 * 3600.0;

    Stage stage = Stage::Whole;
    bool inLaps = true;
    Purpose purpose = Purpose::Circuit;
    Ending ending = Ending::None;
    std::string whyEnded{};

    Maybe lapTime{}; ///< The best.
    Maybe distance{};
    Maybe fade{};
    Maybe blowout{};
    Maybe frontHot{};
    Maybe rearHot{};
    Maybe peakTemperature{};
    Maybe fuel{}; ///< For each lap, or for the whole of any other run.
    Maybe range{};
    Maybe duration{};
    Maybe lateral{};      ///< Mean acceleration over the lap in which it was highest, or over any other run.
    Maybe deceleration{}; ///< The steady one that stops in the same distance.
    Maybe consumption{};  ///< Fuel over distance.
    Maybe fuelFlow{};
    std::array<TyreState, wheelCount> tyres{}; ///< At the first stop, or at the end.
};

/// Drives the scenario as `simulate` does. `early` gets the first lap's figures, unless that is the whole
/// run.
Forecast forecast(std::shared_ptr<const Parameters> parameters, const Progress& progress = {},
                  const std::function<void(const Forecast&)>& early = {});

} // namespace pitbench
