#pragma once

#include "model/analysis/stint.h"

namespace pitbench {

struct Solution {
    /// A number under its key in the command's JSON. An answer also has the scenario's fields that it sets.
    struct Entry {
        std::string key;
        std::string label;
        double value = 0.0;
        const Unit* unit = &unit::none;
        std::vector<std::string> paths{};
    };

    /// A moment of the run with the answers in place. Pairs are front and rear.
    struct Sample {
        double reach = 0.0;
        std::array<Pressure, 2> pressure;
        std::array<double, 2> durability{};
        Volume fuel;
        std::array<TemperatureSpan, 2> spread;
    };

    bool reached = false;
    std::string
        remark{}; ///< What the answer achieves or, if the goal is out of reach, why and how near it comes.
    std::vector<Entry> answers{};
    std::vector<Entry> results{};
    std::vector<Sample> course{};

    /// Sets the answers' fields.
    void applyTo(Scenario& scenario) const;
};

/// The cold target of each axle that puts the axle's mean on its compound's optimum at the end of the stint,
/// which is the first stop or the end of the run.
Solution solvePressure(const Parameters& p, const Progress& progress = {});

inline constexpr TemperatureSpan usualSpread = unit::kelvinSpan(5);
inline constexpr Range spreadRange{-30, 30};

/// The static camber of each axle at which its inner shoulders end the stint this much hotter than its outer
/// ones, on average over the last lap.
Solution solveCamber(const Parameters& p, TemperatureSpan spread, const Progress& progress = {});

/// The wear rate at which the most worn tyre has just under 1% left at the end of the run, driven without
/// stops. One compound all round gets one rate. Two compounds get one each, or only that on `axles` does.
Solution solveLife(const Parameters& p, const Progress& progress = {}, Axles axles = Axles::Both);

/// The starting fuel that ends the run, driven without stops, just above the level at which the engine
/// sputters.
Solution solveFuel(const Parameters& p, const Progress& progress = {});

} // namespace pitbench
