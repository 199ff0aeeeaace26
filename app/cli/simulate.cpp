#include "app/cli/commands.h"
#include "app/cli/number_list.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/run_summary.h"
#include "model/formats/saved_car.h"
#include "model/formats/telemetry_csv.h"
#include "model/formats/trace_csv.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <chrono>

namespace pitbench::cli {
namespace {

std::vector<std::string> settingsFrom(const SimulateOptions& options) {
    std::vector<std::string> settings;
    if (options.vehicle) {
        settings.push_back("vehicle=" + *options.vehicle);
    }
    if (options.tyres) {
        const bool oneFile = std::filesystem::exists(*options.tyres);
        const auto names =
            oneFile ? std::vector<std::string_view>{*options.tyres} : split(*options.tyres, ',');
        if (names.size() > 2 || names.front().empty() || names.back().empty()) {
            throw BadInput("--tyres", "expected FRONT or FRONT,REAR, found " + cited(*options.tyres));
        }
        settings.push_back(fmt::format("setup.front.tyre={}", names.front()));
        settings.push_back(fmt::format("setup.rear.tyre={}", names.back()));
    }
    if (options.track) {
        settings.push_back("track=" + *options.track);
    }
    if (options.laps) {
        parseNumber({"--laps", &unit::none, Scenario::table().at("laps").range}, *options.laps);
        settings.push_back("laps=" + *options.laps);
    }
    settings.insert(settings.end(), options.settings.begin(), options.settings.end());
    return settings;
}

std::shared_ptr<const Parameters> withOptions(Scenario scenario, const SimulateOptions& options) {
    if (options.cycle) {
        useSpeedTrace(scenario, readFile(*options.cycle), *options.cycle,
                      findUnit(options.cycleUnit, "speed"));
    }
    applySettings(scenario, settingsFrom(options));
    if ((options.track || options.laps) && !scenario.usesTrack()) {
        fmt::print(stderr, "{} runs on open asphalt, so the track and lap count have no effect\n",
                   scenario.name);
    }
    return std::make_shared<const Parameters>(compile(scenario));
}

/// A saved car may be updated in place; no other input may be written over.
void protectInputs(const SimulateOptions& options, bool resuming) {
    std::vector<std::string> inputs = settingsFrom(options);
    inputs.push_back(options.cycle.value_or(""));
    inputs.push_back(options.scenario);
    refuseToReplace(options.telemetry.value_or(""), inputs);
    if (resuming) {
        inputs.pop_back();
    }
    refuseToReplace(options.savedCar.value_or(""), inputs);
}

Run resumedRun(const SimulateOptions& options) {
    Run run = loadCar(options.scenario);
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
    protectInputs(options, resuming);
    Run run = resuming ? resumedRun(options) : Run(withOptions(load<Scenario>(options.scenario), options));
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
    std::fflush(stdout);
    fmt::print(stderr, "Simulated {:.1f} s in {:.3f} s\n", run.state().time, spent.count());
    if (run.record().ending == Ending::Diverged) {
        throw BadInput(options.scenario, run.record().divergence);
    }
    return 0;
}

} // namespace pitbench::cli
