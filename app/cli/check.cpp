#include "app/cli/commands.h"
#include "model/formats/expectations.h"

#include <fmt/core.h>

namespace pitbench::cli {
namespace {

bool passes(const std::string& name, const std::vector<std::string>& settings) {
    Run run(loadScenario({.scenario = name, .settings = settings}));
    if (run.parameters().scenario.expect.children.empty()) {
        throw BadInput(name,
                       "there is nothing to check; add ranges such as 'expect: {best_lap_s: [70, 80]}'");
    }
    run.finish();
    std::vector<Outcome> outcomes = checkExpectations(run);
    if (run.record().ending == Ending::Diverged) {
        outcomes.push_back({false, run.record().divergence});
    }
    for (const Outcome& outcome : outcomes) {
        fmt::print("{}  {}: {}\n", outcome.met ? "ok  " : "FAIL", name, outcome.text);
    }
    return std::ranges::all_of(outcomes, &Outcome::met);
}

} // namespace

int checkScenarios(const CheckOptions& options) {
    std::size_t passed = 0;
    for (const std::string& name : options.scenarios) {
        try {
            passed += passes(name, options.settings) ? 1 : 0;
        } catch (const BadInput& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    fmt::print("{} of {} scenarios passed\n", passed, options.scenarios.size());
    return passed == options.scenarios.size() ? 0 : 1;
}

} // namespace pitbench::cli
