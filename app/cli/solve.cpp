#include "model/analysis/solve/solve.h"

#include "app/cli/commands.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_tree.h"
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

} // namespace

int solve(const SolveOptions& options) {
    const auto parameters = loadScenario(options.scenario);
    const auto solver = options.goal == "pressure" ? solvePressure : solveFuel;
    const Solution solution = options.goal == "life" ? solveLife(*parameters) : solver(*parameters, {});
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
