#pragma once

#include "app/cli/output.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pitbench {
struct Parameters;
struct Scenario;
} // namespace pitbench

/// Each command returns its exit status, and throws BadInput for input that it cannot use.
namespace pitbench::cli {

int listPresets(const std::string& kind);

/// For the commands that draw a tyre.
struct LookOptions {
    std::optional<std::string> size;
    std::optional<std::string> durability;
    std::optional<std::string> pixels;
};

struct RenderOptions {
    std::string tyre;
    std::vector<std::string> settings;
    LookOptions look;
    std::optional<std::string> pressure;
    std::optional<std::string> load;
    std::string sideForce = "0";
    std::string spin = "0";
    std::string view = "quarter";
    std::string aspect = "finished";
    bool sheet = false;
    std::string output;
};

struct ExportOptions {
    std::string preset;
    std::vector<std::string> settings;
    std::string format;
    std::string output;
    LookOptions look;
};

/// As it was asked for, or as the output's name implies.
std::string formatOf(const ExportOptions& options);
int exportPreset(const ExportOptions& options);

/// Writes every preset in a project's folder, whole, under the same names in another folder.
int exportProject(const ExportOptions& options);

int writeSchema(const std::string& kind, const std::string& output);

/// For `import` and `fit`.
struct ConvertOptions {
    std::string file;
    std::string output;
    std::string base;
    std::vector<std::string> settings;
    std::optional<std::string> compound;
    std::string loadUnit;
    std::optional<std::string> stoichiometric;
    std::vector<std::string> columns;
    std::vector<std::string> units;
    std::string signs = "auto";
    std::optional<std::string> load;
    std::optional<std::string> referenceLoad;
    std::vector<std::string> locks;
    std::vector<std::string> bounds;
};
int importForeign(const ConvertOptions& options);
int fitTyre(const ConvertOptions& options);

struct TuneOptions {
    std::string engine;
    std::vector<std::string> settings;
    bool fresh = false;
    std::string output;
};
int tuneEngine(const TuneOptions& options);

/// Each value by its field's path in the spec sheet.
struct NewCarOptions {
    std::map<std::string, std::string> sheet;
    std::string output;
};
int newCar(const NewCarOptions& options);

/// The names, with each project's folder replaced by the presets in it. Its saved cars and packs are among
/// them if `everything` is set. What is left out is said on stderr.
std::vector<std::string> withFoldersListed(const std::vector<std::string>& names, bool everything);

int validateFiles(const std::vector<std::string>& files);

int diffPresets(const std::string& first, const std::string& second);

struct CurveOptions {
    std::string tyre;
    std::vector<std::string> settings;
    std::optional<std::string> loads;
    std::string slipRatios = "0";
    std::string slipAngles = "0";
    std::string camber = "0";
    std::string durability = "1";
    std::string wetness = "0";
    std::optional<std::string> temperature;
    std::optional<std::string> pressure;
    std::optional<std::string> width;
};
int printCurve(const CurveOptions& options);

/// What `simulate`, `sweep` and `solve` share.
struct ScenarioOptions {
    std::string scenario = "hot-lap";
    std::optional<std::string> vehicle{};
    std::optional<std::string> tyres{};
    std::optional<std::string> track{};
    std::optional<std::string> laps{};
    std::optional<std::string> cycle{};
    std::string cycleUnit{};
    std::vector<std::string> settings{};
};

/// All but the speed trace, as PATH=VALUE.
std::vector<std::string> settingsFrom(const ScenarioOptions& options);
std::shared_ptr<const Parameters> withOptions(Scenario scenario, const ScenarioOptions& options);
std::shared_ptr<const Parameters> loadScenario(const ScenarioOptions& options);

struct SimulateOptions : ScenarioOptions {
    std::optional<std::string> telemetry;
    double telemetryRate = 20.0;
    std::optional<std::string> savedCar;
    bool json = false;
};
int simulate(const SimulateOptions& options);

struct HandlingOptions {
    ScenarioOptions scenario;
    bool json = false;
};
int printHandling(const HandlingOptions& options);

struct SweepOptions {
    bool handling = false;
    ScenarioOptions scenario;
    std::vector<std::string> variations;
    int jobs = 0;
    std::string shard = "1/1";
};
int runSweep(const SweepOptions& options);

struct SolveOptions {
    std::optional<std::string> spread;
    std::string goal;
    ScenarioOptions scenario;
    bool json = false;
};
int solve(const SolveOptions& options);

struct CheckOptions {
    std::vector<std::string> scenarios;
    std::vector<std::string> settings;
};
int checkScenarios(const CheckOptions& options);

} // namespace pitbench::cli
