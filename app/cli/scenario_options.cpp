#include "app/cli/commands.h"
#include "model/formats/files.h"
#include "model/formats/number_list.h"
#include "model/formats/preset_loader.h"
#include "model/formats/trace_csv.h"
#include "model/schema/diagnostic.h"
#include "model/sim/parameters.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench::cli {

std::vector<std::string> settingsFrom(const ScenarioOptions& options) {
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

std::shared_ptr<const Parameters> withOptions(Scenario scenario, const ScenarioOptions& options) {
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

std::shared_ptr<const Parameters> loadScenario(const ScenarioOptions& options) {
    return withOptions(load<Scenario>(options.scenario), options);
}

} // namespace pitbench::cli
