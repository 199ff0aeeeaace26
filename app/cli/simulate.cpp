#include "app/cli/commands.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/migration.h"
#include "model/formats/run_summary.h"
#include "model/formats/saved_car.h"
#include "model/formats/telemetry_csv.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

#include <chrono>

namespace pitbench::cli {
namespace {

Run resumedRun(const SimulateOptions& options) {
    Run run = loadCar(options.scenario, warn);
    const auto edited = withOptions(run.parameters().scenario, options);
    if (options.cycle || edited->scenario.track.points != run.parameters().scenario.track.points) {
        throw BadInput(options.scenario,
                       "a saved car carries on where it is, so it cannot take another track or trace");
    }
    try {
        run.edit(edited);
    } catch (const Refused& refusal) {
        throw BadInput(options.scenario, refusal.what());
    }
    return run;
}

} // namespace

int simulate(const SimulateOptions& options) {
    const auto start = std::chrono::steady_clock::now();
    const bool resuming = isSavedCar(options.scenario);
    Run run = resuming ? resumedRun(options) : Run(loadScenario(options));
    protectImages(run.parameters().scenario);
    claimOutput(options.telemetry.value_or(""), {"csv"});
    const std::string savedCar = options.savedCar.value_or("");
    claimOutput(savedCar, {"yaml", savedCarKind, resuming && isSameFile(savedCar, options.scenario)});
    if (options.telemetry) {
        finishWithTelemetry(run, *options.telemetry, options.telemetryRate);
    } else {
        run.finish();
    }
    if (options.savedCar) {
        saveCar(run, *options.savedCar);
    }
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;

    fmt::print("{}", options.json ? toJson(summaryTree(run)) : summaryText(run));
    flushResults();
    fmt::print(stderr, "Simulated {:.1f} s in {:.3f} s\n", run.state().time, spent.count());
    if (run.record().ending == Ending::Diverged) {
        throw BadInput(options.scenario, run.record().divergence);
    }
    return 0;
}

} // namespace pitbench::cli
