#include "model/analysis/solve/search.h"

#include <fmt/core.h>

namespace pitbench {

using namespace unit;

Solution solvePressure(const Parameters& p, const Progress& progress) {
    constexpr double tolerance = 0.002; // bar
    const Setup& setup = p.scenario.setup;
    const Range allowed = Scenario::table().at("setup.front.cold_bar").range;
    const Solution start{.answers = {{"front_cold_bar",
                                      "Front cold",
                                      roundTo(bar.of(setup.front.coldTarget()), 1e3),
                                      &bar,
                                      {"setup.front.cold_bar"}},
                                     {"rear_cold_bar",
                                      "Rear cold",
                                      roundTo(bar.of(setup.rear.coldTarget()), 1e3),
                                      &bar,
                                      {"setup.rear.cold_bar"}}}};
    std::array<std::optional<std::pair<double, double>>, 2> before; // each axle's last cold and hot
    return search(p, p.scenario, start, progress, [&](const Trial& trial, Solution& solution) {
        Verdict verdict;
        std::string trouble = trial.mishap();
        if (const auto blowout = trial.stint.blowout(); blowout && !blowout->extrapolated) {
            trouble = "a tyre blows after " + trial.span(blowout->value);
        }
        solution.results.clear();
        for (const int axle : {0, 1}) {
            const Tyre::Inflation& wanted = (axle == 0 ? setup.front : setup.rear).tyre.pressure;
            const double cold = solution.answers[axle].value;
            const double hot = bar.of(trial.stint.hotPressure(axle == 0));
            const double error = hot - bar.of(wanted.optimum);
            // The gas law gives the first slope. A softer tyre runs hotter, which the later ones take in.
            const auto last = std::exchange(before[axle], std::pair(cold, hot));
            const double byGasLaw = (hot + bar.of(atmosphere)) / (cold + bar.of(atmosphere));
            const double slope = last && last->first != cold
                                     ? std::clamp((hot - last->second) / (cold - last->first), 0.4, 1.6)
                                     : byGasLaw;
            const double most = std::min(allowed.max, std::floor(1e3 * bar.of(wanted.max)) / 1e3);
            verdict.next.push_back(std::clamp(roundTo(cold - error / slope, 1e3), allowed.min, most));
            verdict.miss = std::max(verdict.miss, std::abs(error) / tolerance);
            solution.results.push_back({axle == 0 ? "front_hot_bar" : "rear_hot_bar",
                                        axle == 0 ? "Front hot" : "Rear hot", roundTo(hot, 1e4), &bar});
            solution.results.push_back({axle == 0 ? "front_optimum_bar" : "rear_optimum_bar",
                                        axle == 0 ? "Front optimum" : "Rear optimum", bar.of(wanted.optimum),
                                        &bar});
        }
        if (!trouble.empty()) {
            solution.remark = "The stint has no end to aim for: " + trouble +
                              ". These pressures come nearest to the optimum by then.";
            verdict.miss += ruinous;
        } else if (verdict.miss > 1.0) {
            solution.remark = fmt::format(
                "No allowed cold pressure puts both axles on the optimum. These come within {:.3f} bar.",
                verdict.miss * tolerance);
        } else {
            solution.remark =
                fmt::format("Both axles are on the optimum after {}.", trial.span(trial.stint.reach()));
        }
        return verdict;
    });
}

} // namespace pitbench
