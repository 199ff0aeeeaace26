#include "model/analysis/solve/search.h"

#include <fmt/core.h>

namespace pitbench {

using namespace unit;

namespace {

constexpr double tolerance = 0.002; // bar

/// Looks for one axle's cold target.
class ColdSearch {
public:
    ColdSearch(const Setup& setup, bool front)
        : front_(front), fitment_(front ? &setup.front : &setup.rear) {}

    Solution::Entry start() const {
        return {key("cold"),
                label("cold"),
                roundTo(bar.of(fitment_->coldTarget()), 1e3),
                &bar,
                {fmt::format("setup.{}.cold_bar", axle())}};
    }

    /// Adds its miss and its next target to the verdict, and its pressures to the results.
    void judge(const Trial& trial, double cold, Verdict& verdict, Solution& solution) {
        const Tyre::Inflation& wanted = fitment_->tyre.pressure;
        const double hot = bar.of(trial.stint.hotPressure(front_));
        const double error = hot - bar.of(wanted.optimum);
        // The gas law gives the first slope. A softer tyre runs hotter, which the later ones take in.
        const auto last = std::exchange(last_, std::pair(cold, hot));
        const double byGasLaw = (hot + bar.of(atmosphere)) / (cold + bar.of(atmosphere));
        const double slope = last && last->first != cold
                                 ? std::clamp((hot - last->second) / (cold - last->first), 0.4, 1.6)
                                 : byGasLaw;
        const Range allowed = Scenario::table().at("setup.front.cold_bar").range;
        const double most = std::min(allowed.max, std::floor(1e3 * bar.of(wanted.max)) / 1e3);
        verdict.next.push_back(std::clamp(roundTo(cold - error / slope, 1e3), allowed.min, most));
        verdict.miss = std::max(verdict.miss, std::abs(error) / tolerance);
        solution.results.push_back({key("hot"), label("hot"), roundTo(hot, 1e4), &bar});
        solution.results.push_back({key("optimum"), label("optimum"), bar.of(wanted.optimum), &bar});
    }

private:
    const char* axle() const { return front_ ? "front" : "rear"; }
    std::string key(const char* which) const { return fmt::format("{}_{}_bar", axle(), which); }
    std::string label(const char* which) const {
        return fmt::format("{} {}", front_ ? "Front" : "Rear", which);
    }

    bool front_;
    const Fitment* fitment_;
    std::optional<std::pair<double, double>> last_; ///< Cold and hot.
};

} // namespace

Solution solvePressure(const Parameters& p, const Progress& progress) {
    std::array axles{ColdSearch(p.scenario.setup, true), ColdSearch(p.scenario.setup, false)};
    return search(
        p, p.scenario, {.answers = {axles[0].start(), axles[1].start()}}, progress,
        [&](const Trial& trial, Solution& solution) {
            Verdict verdict;
            solution.results.clear();
            for (std::size_t i = 0; i < axles.size(); ++i) {
                axles[i].judge(trial, solution.answers[i].value, verdict, solution);
            }
            const std::string trouble = trial.trouble();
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
