#include "model/analysis/solve/solve.h"

#include "app/cli/commands.h"
#include "model/formats/json_writer.h"
#include "model/formats/number_list.h"
#include "model/formats/preset_tree.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

#include <fmt/format.h>

namespace pitbench::cli {
namespace {

std::vector<std::string> settingsOf(const Solution& solution) {
    std::vector<std::string> settings;
    for (const Solution::Entry& answer : solution.answers) {
        for (const std::string& path : answer.paths) {
            settings.push_back(fmt::format("{}={}", path, formatNumber(answer.value)));
        }
    }
    return settings;
}

Tree solutionTree(const std::string& goal, const Solution& solution) {
    Tree tree{.shape = Tree::Shape::Map};
    const auto put = [&](const std::string& key, Tree value) {
        tree.children.emplace_back(std::move(value)).key = key;
    };
    put("goal", valueTree(goal));
    put("reached", valueTree(solution.reached));
    for (const auto* entries : {&solution.answers, &solution.results}) {
        for (const Solution::Entry& entry : *entries) {
            put(entry.key, valueTree(roundToDigits(entry.value, 12)));
        }
    }
    put("remark", valueTree(solution.remark));
    Tree settings{.shape = Tree::Shape::List};
    std::ranges::transform(settingsOf(solution), std::back_inserter(settings.children),
                           [](const std::string& text) { return valueTree(text); });
    put("set", std::move(settings));
    return tree;
}

Solution solveGoal(const SolveOptions& options, const Parameters& p) {
    if (options.goal == "camber") {
        const Column spread{"--spread-k", &unit::kelvinSpan, spreadRange};
        return solveCamber(p, options.spread ? unit::kelvinSpan(parseNumber(spread, *options.spread))
                                             : usualSpread);
    }
    if (options.spread) {
        throw BadInput("--spread-k", "this is only for the goal 'camber'");
    }
    if (options.goal == "life") {
        return solveLife(p);
    }
    return options.goal == "pressure" ? solvePressure(p) : solveFuel(p);
}

} // namespace

int solve(const SolveOptions& options) {
    const auto parameters = loadScenario(options.scenario);
    const Solution solution = solveGoal(options, *parameters);
    if (options.json) {
        fmt::print("{}", toJson(solutionTree(options.goal, solution)));
        return 0;
    }
    fmt::print("{}{}\n\n", solution.reached ? "" : "Unreachable. ", solution.remark);
    for (const auto* entries : {&solution.answers, &solution.results}) {
        for (const Solution::Entry& entry : *entries) {
            fmt::print("{:<24} {}\n", entry.label, formatAmount(entry.value, *entry.unit));
        }
    }
    fmt::print("\n--set {}\n", fmt::join(settingsOf(solution), " --set "));
    return 0;
}

} // namespace pitbench::cli
