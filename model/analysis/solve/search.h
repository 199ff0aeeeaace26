#pragma once

#include "model/analysis/solve/solve.h"

// What the solvers share.
namespace pitbench {

/// One stint with some answers in place.
class Trial {
public:
    Trial(const Scenario& scenario, const Parameters& base, const Progress& progress);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    /// Why the stint did not get to its end, if it did not.
    std::string mishap() const;

    /// The same, counting a blowout as one.
    std::string trouble() const;

    /// "3 laps" or "30 s".
    std::string span(double reach) const;

    Run run;
    Stint stint;
    std::vector<Solution::Sample> course;

private:
    void sample();

    std::int64_t stride_ = 8;
};

/// A trial's verdict: how far it is from the goal, where 1 or less will do, and the answers to try next.
struct Verdict {
    double miss = 0.0;
    std::vector<double> next{};
};

/// Added to the miss of a trial that did not get to its end.
inline constexpr double ruinous = 1e6;

/// Tries answers until one will do or they stop changing, and returns the nearest. `judge` fills in the
/// solution's results and remark.
Solution search(const Parameters& base, Scenario scenario, Solution candidate, const Progress& progress,
                const std::function<Verdict(const Trial&, Solution&)>& judge);

Scenario withoutStops(Scenario scenario);
double roundTo(double value, double perUnit);

} // namespace pitbench
