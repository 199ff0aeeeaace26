#include "model/analysis/solve/search.h"

#include <fmt/core.h>

namespace pitbench {

Solution solveCamber(const Parameters& p, TemperatureSpan spread, const Progress& progress) {
    using namespace unit;
    constexpr double tolerance = 0.1;   // kelvin
    constexpr double usualSlope = -4.0; // kelvin for each degree
    constexpr std::array keys{"front", "rear"};
    constexpr std::array labels{"Front", "Rear"};
    const Range allowed = Vehicle::table().at("front.camber_deg").range;

    Solution start;
    for (std::size_t i = 0; const Axle* axle : {&p.vehicle().front, &p.vehicle().rear}) {
        start.answers.push_back({fmt::format("{}_camber_deg", keys[i]),
                                 fmt::format("{} camber", labels[i]),
                                 roundTo(degree.of(axle->camber), 1e2),
                                 &degree,
                                 {fmt::format("vehicle.{}.camber_deg", keys[i])}});
        ++i;
    }
    std::array<std::optional<Vec2>, 2> earlier; // camber and spread
    return search(p, p.scenario, start, progress, [&](const Trial& trial, Solution& solution) {
        Verdict verdict;
        solution.results.clear();
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Vec2 now{solution.answers[i].value, trial.stint.spread(i == 0).value()};
            const auto last = std::exchange(earlier[i], now);
            const double slope = last && last->x != now.x
                                     ? std::clamp((now.y - last->y) / (now.x - last->x), -30.0, -0.5)
                                     : usualSlope;
            const double error = now.y - spread.value();
            verdict.next.push_back(std::clamp(roundTo(now.x - error / slope, 1e2), allowed.min, allowed.max));
            verdict.miss = std::max(verdict.miss, std::abs(error) / tolerance);
            solution.results.push_back({fmt::format("{}_spread_k", keys[i]),
                                        fmt::format("{} spread", labels[i]), roundTo(now.y, 1e2),
                                        &kelvinSpan});
        }
        if (const std::string trouble = trial.trouble(); !trouble.empty()) {
            solution.remark =
                "The stint has no end to aim for: " + trouble + ". These cambers come nearest by then.";
            verdict.miss += ruinous;
        } else if (verdict.miss > 1.0) {
            solution.remark =
                fmt::format("No allowed camber gives that spread on both axles. These come within {:.1f} K.",
                            verdict.miss * tolerance);
        } else {
            solution.remark = fmt::format("The inner shoulders run {:g} K over the outer ones after {}.",
                                          spread.value(), trial.span(trial.stint.reach()));
        }
        return verdict;
    });
}

} // namespace pitbench
