#include "model/analysis/solve/search.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {

using namespace unit;

Solution solveFuel(const Parameters& p, const Progress& progress) {
    constexpr double margin = 0.015; // litres
    const double tank = std::floor(100.0 * litre.of(p.tank) + 1e-6) / 100.0;
    const double reserve = litre.of(p.vehicle().tank.sputterBelow);
    const Solution start{.answers = {{"fuel_l", "Fuel", tank, &litre, {"setup.fuel_l"}}}};
    return search(p, withoutStops(p.scenario), start, progress, [&](const Trial& trial, Solution& solution) {
        const PowertrainState& power = trial.run.state().powertrain;
        const double used = litre.of(power.fuelBurnt);
        const double spare = litre.of(power.fuel) - reserve;
        const std::string trouble = trial.mishap();
        const double share = trouble.empty() ? 1.0 : trial.stint.reach() / plannedReach(p.scenario);
        const double needed = used / std::clamp(share, 1e-6, 1.0) + reserve + margin;
        solution.results = {{"fuel_used_l", "Used", roundTo(used, 1e3), &litre},
                            {"fuel_left_l", "Left", roundTo(litre.of(power.fuel), 1e3), &litre}};
        Verdict verdict{std::abs(spare - margin) / margin + (trouble.empty() ? 0.0 : ruinous),
                        {std::min(roundTo(needed, 1e2), tank)}};
        if (verdict.miss <= 1.0) {
            solution.remark =
                fmt::format("It drives {} and keeps the {} L below which the engine sputters.",
                            trial.span(trial.stint.reach()), formatNumber(roundToDigits(reserve, 6)));
        } else if (needed > tank) {
            solution.remark =
                fmt::format("It needs about {:.1f} L, and the tank holds {}. On a full tank {}.", needed,
                            formatAmount(tank, litre), trouble.empty() ? "it finishes, sputtering" : trouble);
        } else {
            solution.remark = trouble.empty() ? fmt::format("This is the nearest found; it leaves {:.2f} L.",
                                                            litre.of(power.fuel))
                                              : "The run cannot be finished: " + trouble + ".";
        }
        return verdict;
    });
}

} // namespace pitbench
