#include "model/exchange/assetto/turbos.h"

#include "model/formats/files.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

constexpr int mostSections = 64;

/// One section of a controller: it adds to the value so far, or multiplies it.
struct ControllerStage {
    BoostLaw value;
    bool multiplies = false;
    double least = 0.0; ///< Both are zero for no limits.
    double most = 0.0;
};

ControllerStage readStage(const KeyFile& file, const std::string& section, const std::filesystem::path& path,
                          Report& report) {
    const auto number = [&](const char* key) { return file.number(file.find(section, key)).value_or(0.0); };
    const std::string input = upperCase(KeyFile::text(file.find(section, "INPUT")));
    ControllerStage stage{{},
                          sameLetters(KeyFile::text(file.find(section, "COMBINATOR")), "MULT"),
                          number("DOWN_LIMIT"),
                          number("UP_LIMIT")};
    if (input == "CONST") {
        stage.value = [constant = number("CONST_VALUE")](double) { return constant; };
        return stage;
    }
    const KeyFile::Entry* entry = file.find(section, "LUT");
    const std::optional<Lut> lut = entry == nullptr ? std::nullopt : lutOf(file, *entry, path.parent_path());
    if (!lut) {
        file.refuse(entry,
                    fmt::format("[{}] has no LUT, or names one that is not beside this file", section));
    }
    if (input == "RPMS") {
        stage.value = [table = *lut](double speed) { return table.at(speed); };
        return stage;
    }
    stage.value = [constant = input == "GAS" ? lut->at(1.0) : lut->highest()](double) { return constant; };
    if (input != "GAS") {
        report.assumed.push_back(
            fmt::format("{} varies boost with {}, which an engine here cannot; its highest is taken",
                        path.filename().string(), cited(input)));
    }
    return stage;
}

/// What the controller of this name makes of a setting, or the setting itself if there is none.
BoostLaw controlled(const KeyFile& engine, const KeyFile::Entry* setting, const std::filesystem::path& path,
                    Report& report) {
    if (path.empty()) {
        return [value = engine.number(setting).value_or(0.0)](double) { return value; };
    }
    const KeyFile file(readFile(path), path.string(), iniComments);
    std::vector<ControllerStage> stages;
    for (int i = 0; i < mostSections && file.hasSection(fmt::format("CONTROLLER_{}", i)); ++i) {
        stages.push_back(readStage(file, fmt::format("CONTROLLER_{}", i), path, report));
    }
    if (stages.empty()) {
        file.refuse(nullptr, "there is no [CONTROLLER_0]; is the file cut short?");
    }
    for (const std::string& line : file.unused()) {
        report.dropped.push_back(path.filename().string() + ": " + line);
    }
    return [stages](double speed) {
        double value = 0.0;
        for (const ControllerStage& stage : stages) {
            value = stage.multiplies ? value * stage.value(speed) : value + stage.value(speed);
            value = stage.least < stage.most ? std::clamp(value, stage.least, stage.most) : value;
        }
        return value;
    };
}

/// min(wastegate × adjustment, most × min(1, rpm ÷ reference)^gamma), where a wastegate of 0 is no limit.
BoostLaw readTurbo(const KeyFile& engine, int index, const std::filesystem::path& folder, Report& report) {
    const std::string section = fmt::format("TURBO_{}", index);
    const auto number = [&](const char* key) { return engine.number(engine.find(section, key)); };
    const auto setting = [&](const char* key, const char* controller) {
        return controlled(engine, engine.find(section, key),
                          findBeside(folder, fmt::format("ctrl_{}{}.ini", controller, index)), report);
    };
    const double adjustment =
        number("COCKPIT_ADJUSTABLE").value_or(0.0) == 0.0
            ? 1.0
            : engine.number(engine.find("ENGINE_DATA", "DEFAULT_TURBO_ADJUSTMENT")).value_or(1.0);
    return [adjustment, most = setting("MAX_BOOST", "turbo"), wastegate = setting("WASTEGATE", "wastegate"),
            reference = std::max(number("REFERENCE_RPM").value_or(0.0), 1.0),
            gamma = std::max(number("GAMMA").value_or(1.0), 0.0)](double speed) {
        const double free = most(speed) * std::pow(std::clamp(speed / reference, 0.0, 1.0), gamma);
        return std::max(wastegate(speed) == 0.0 ? free : std::min(wastegate(speed) * adjustment, free), 0.0);
    };
}

} // namespace

BoostLaw readTurbos(const KeyFile& engine, const std::filesystem::path& folder, Report& report) {
    std::vector<BoostLaw> turbos;
    for (int i = 0; i < mostSections && engine.hasSection(fmt::format("TURBO_{}", i)); ++i) {
        turbos.push_back(readTurbo(engine, i, folder, report));
    }
    return [turbos](double speed) {
        double boost = 0.0;
        for (const BoostLaw& turbo : turbos) {
            boost += turbo(speed);
        }
        return boost;
    };
}

} // namespace pitbench
