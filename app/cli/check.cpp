#include "app/cli/commands.h"
#include "model/formats/expectations.h"
#include "model/formats/project_folder.h"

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

/// Of a folder, the scenarios that expect something. A file that does not load is kept, to fail.
std::vector<std::string> scenariosIn(const std::string& name) {
    if (!isProjectFolder(name)) {
        return {name};
    }
    std::vector<std::string> files = withFoldersListed({name}, false);
    std::erase_if(files, [](const std::string& file) {
        try {
            const LoadedPreset preset = loadPreset(file);
            const bool idle = preset.definition->expect.children.empty();
            if (idle && preset.recipe.schema == &Scenario::table()) {
                warn(file + ": left out, having nothing to check");
            }
            return idle;
        } catch (const BadInput&) {
            return false;
        }
    });
    if (files.empty()) {
        throw BadInput(name, "no scenario in this folder has an 'expect' to check");
    }
    return files;
}

} // namespace

int checkScenarios(const CheckOptions& options) {
    std::vector<std::string> scenarios;
    for (const std::string& name : options.scenarios) {
        std::ranges::copy(scenariosIn(name), std::back_inserter(scenarios));
    }
    std::size_t passed = 0;
    for (const std::string& name : scenarios) {
        try {
            passed += passes(name, options.settings) ? 1 : 0;
        } catch (const BadInput& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    fmt::print("{} of {} scenarios passed\n", passed, scenarios.size());
    return passed == scenarios.size() ? 0 : 1;
}

} // namespace pitbench::cli
