#pragma once

#include "model/analysis/run.h"
#include "model/sim/parameters.h"

#include <chrono>

namespace pitbench {

/// The running car as the window sees it.
struct Frame {
    std::shared_ptr<const Parameters> parameters;
    State state;
    int run = 0; ///< Counts restarts.
    bool playing = false;
    Ending halt = Ending::None; ///< Why the simulation paused itself, if it did.
    std::string whyHalted;
    double bestLap = 0.0;
    double timeScale = 1.0;
    std::chrono::steady_clock::time_point due; ///< When the state's time came on the wall clock.
    std::string refusal;                       ///< Of the latest change to the run, if it was refused.
    std::vector<Event> latestEvents;
    Rows cellSeconds; ///< Time spent nearest each cell of the ECU map.
};

/// One point of the rolling graphs, in SI units.
struct TyreSample {
    int run = 0;
    double time = 0.0;
    std::array<double, wheelCount> pressure{};
    std::array<double, wheelCount> surface{};
    Zones<std::array<double, wheelCount>> zoneSurface{};
    Zones<std::array<double, wheelCount>> zoneDurability{};
};

} // namespace pitbench
