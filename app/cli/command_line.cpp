#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "model/schema/diagnostic.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <cstring>

// CLI11 is slow to compile, so every command's options are declared in this one file.
namespace pitbench::cli {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

using Action = std::function<int()>;

template <class Options, class Command>
std::pair<CLI::App*, Options*> addCommand(CLI::App& app, Action& action, const char* name,
                                          const char* summary, Command command) {
    auto options = std::make_shared<Options>();
    CLI::App* sub = app.add_subcommand(name, summary);
    sub->callback([&action, options, command] { action = [options, command] { return command(*options); }; });
    return {sub, options.get()};
}

void addSettings(CLI::App& command, std::vector<std::string>& settings) {
    command
        .add_option_function<std::string>(
            "--set", [&settings](const std::string& setting) { settings.push_back(setting); },
            "Change a field, by its dotted YAML path; repeatable")
        ->type_name("PATH=VALUE")
        ->trigger_on_parse();
}

void addPresetCommands(CLI::App& app, Action& action) {
    const auto [list, kind] =
        addCommand<std::string>(app, action, "list", "List the bundled presets", listPresets);
    list->add_option("KIND", *kind, "Only this kind");

    const auto [exporter, options] = addCommand<ExportOptions>(
        app, action, "export", "Write a complete, self-contained preset", exportPreset);
    exporter->add_option("PRESET", options->preset, "A bundled name or a file")->required();
    addSettings(*exporter, options->settings);
    exporter->add_option("--to", options->format, "The format; otherwise from OUT's name, or yaml")
        ->transform(CLI::IsMember({"yaml", "json"}, CLI::ignore_case));
    exporter->add_option("-o,--output", options->output, "Write here and not to stdout")->type_name("OUT");

    using Names = std::vector<std::string>;
    const auto [validator, files] =
        addCommand<Names>(app, action, "validate", "Report every problem in preset files", validateFiles);
    validator->add_option("FILE", *files, "Presets or centre-line CSV files")->required();

    const auto [differ, pair] = addCommand<std::pair<std::string, std::string>>(
        app, action, "diff", "List the fields that differ",
        [](const auto& names) { return diffPresets(names.first, names.second); });
    differ->add_option("A", pair->first, "A bundled name or a file")->required();
    differ->add_option("B", pair->second, "Another of the same kind")->required();
}

void addTune(CLI::App& app, Action& action) {
    const auto [tune, o] = addCommand<TuneOptions>(
        app, action, "tune", "Write an engine's ECU map after the automatic tune", tuneEngine);
    tune->add_option("ENGINE", o->engine, "A bundled name or a file")->required();
    addSettings(*tune, o->settings);
    tune->add_flag("--fresh", o->fresh, "Start again on new axes, keeping no edited cell");
    tune->add_option("-o,--output", o->output, "Write here and not to stdout")->type_name("OUT");
}

void addCurve(CLI::App& app, Action& action) {
    const auto [curve, o] = addCommand<CurveOptions>(app, action, "curve",
                                                     "Print a tyre's steady-state forces as CSV", printCurve);
    curve->add_option("TYRE", o->tyre, "A bundled name or a file")->required();
    addSettings(*curve, o->settings);
    curve->add_option("--load-n", o->loads, "Vertical loads; the reference load by default")
        ->type_name("LIST");
    curve->add_option("--slip-ratio", o->slipRatios, "Slip ratios; -1 is a locked wheel")->type_name("LIST");
    curve
        ->add_option("--slip-angle-deg", o->slipAngles,
                     "Slip angles; positive gives negative fy_n (ISO 8855)")
        ->type_name("LIST");
    curve->add_option("--camber-deg", o->camber, "Camber; positive leans right")->type_name("X");
    curve->add_option("--durability", o->durability, "1 is new")->type_name("X");
    curve->add_option("--wetness", o->wetness, "0 is dry and 1 fully wet")->type_name("X");
    curve->add_option("--temperature-c", o->temperature, "Of the tread; its best by default")->type_name("X");
    curve->add_option("--pressure-bar", o->pressure, "Live pressure; the optimum by default")->type_name("X");
    curve->footer("A LIST is a,b,c or from:to:count.");
}

void addSimulate(CLI::App& app, Action& action) {
    const auto [sim, o] =
        addCommand<SimulateOptions>(app, action, "simulate", "Run a scenario and print a summary", simulate);
    sim->add_option("SCENARIO", o->scenario, "A bundled name, a file or a saved car; hot-lap by default");
    sim->add_option("--vehicle", o->vehicle, "Use this car")->type_name("PRESET");
    sim->add_option("--tyres", o->tyres, "Fit these compounds")->type_name("FRONT[,REAR]");
    CLI::Option* track = sim->add_option("--track", o->track, "Use this track")->type_name("PRESET|CSV");
    CLI::Option* laps = sim->add_option("--laps", o->laps, "Drive this many laps")->type_name("N");
    CLI::Option* cycle = sim->add_option("--cycle", o->cycle, "Follow this speed trace")
                             ->type_name("CSV")
                             ->excludes(track, laps);
    sim->add_option("--cycle-unit", o->cycleUnit, "Unit of its speeds, where the file does not say")
        ->transform(CLI::IsMember({"m/s", "km/h", "mph"}, CLI::ignore_case))
        ->needs(cycle);
    addSettings(*sim, o->settings);
    CLI::Option* telemetry =
        sim->add_option("--telemetry", o->telemetry, "Write every channel here")->type_name("OUT.csv");
    sim->add_option("--telemetry-hz", o->telemetryRate, "Rows for each simulated second; 20 by default")
        ->check(CLI::Range(0.01, 100.0))
        ->needs(telemetry);
    sim->add_option("--save-car", o->savedCar, "Save the car as the run leaves it")->type_name("OUT.yaml");
    sim->add_flag("--json", o->json, "Print the summary as JSON");
}

/// A bare word that is no file and no preset is far more likely a mistyped command.
void refuseMistypedCommand(const CLI::App& app, const std::vector<std::string>& files) {
    if (files.empty() || namesPreset(files.front())) {
        return;
    }
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    throw CLI::ValidationError(fmt::format("'{}' is not a command or a file; the nearest command is '{}'",
                                           files.front(), nearest(files.front(), names)));
}

} // namespace

int runCommandLine(int argc, char** argv) {
    CLI::App app(
        "A workbench for tuning the tyres and cars of driving games. With no command it opens the window.",
        "pitbench");
    std::vector<std::string> files;
    Action action = [&files] { return openWorkbench(files); };
    app.set_version_flag("--version", "pitbench " PITBENCH_VERSION);
    CLI::Option* filesOption = app.add_option("FILE", files, "Presets or tracks to open in the window");
    app.require_subcommand(0, 1);
    addPresetCommands(app, action);
    addCurve(app, action);
    addTune(app, action);
    addSimulate(app, action);
    for (CLI::App* command : app.get_subcommands({})) {
        command->excludes(filesOption);
    }
    try {
        app.parse(argc, argv);
        refuseMistypedCommand(app, files);
        const int status = action();
        if (std::fflush(stdout) != 0) {
            throw BadInput("stdout", std::strerror(errno));
        }
        return status;
    } catch (const CLI::Error& error) {
        return app.exit(error) == 0 ? 0 : badUsage;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return badInput;
    }
}

} // namespace pitbench::cli
