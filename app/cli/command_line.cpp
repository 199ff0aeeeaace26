#include "app/cli/command_line.h"

#include "app/cli/graphics.h"
#include "model/analysis/spec_sheet.h"
#include "model/formats/bundled.h"
#include "model/formats/project_folder.h"
#include "model/schema/diagnostic.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <filesystem>

// CLI11 is slow to compile, so every command's options are declared in this one file.
namespace pitbench::cli {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

using Action = std::function<int()>;

/// Gives what needs Qt, or hands over to the program that can.
using NeedGraphics = std::function<const Graphics&()>;

template <class Options, class Command>
std::pair<CLI::App*, Options*> addCommand(CLI::App& app, Action& action, const char* name,
                                          const char* summary, Command command) {
    auto options = std::make_shared<Options>();
    CLI::App* sub = app.add_subcommand(name, summary);
    sub->callback([&action, options, command] { action = [options, command] { return command(*options); }; });
    return {sub, options.get()};
}

void addRepeated(CLI::App& command, const char* name, std::vector<std::string>& values, const char* type,
                 const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&values](const std::string& value) { values.push_back(value); }, help + "; repeatable")
        ->type_name(type)
        ->trigger_on_parse();
}

void addSettings(CLI::App& command, std::vector<std::string>& settings) {
    addRepeated(command, "--set", settings, "PATH=VALUE", "Change a field, by its dotted YAML path");
}

void addPresetCommands(CLI::App& app, Action& action) {
    const auto [list, kind] =
        addCommand<std::string>(app, action, "list", "List the bundled presets", listPresets);
    list->add_option("KIND", *kind, "Only this kind");

    using Names = std::vector<std::string>;
    const auto [validator, files] =
        addCommand<Names>(app, action, "validate", "Report every problem in preset files", validateFiles);
    validator->add_option("FILE", *files, "Presets, centre-line CSV files or folders of presets")->required();

    const auto [differ, pair] = addCommand<std::pair<std::string, std::string>>(
        app, action, "diff", "List the fields that differ",
        [](const auto& names) { return diffPresets(names.first, names.second); });
    differ->add_option("A", pair->first, "A bundled name or a file")->required();
    differ->add_option("B", pair->second, "Another of the same kind")->required();
}

/// Returns the durability's option.
CLI::Option* addLook(CLI::App& command, LookOptions& look, const char* pixels) {
    command.add_option("--size", look.size, "The tyre's size; 245/40R18 by default")->type_name("SIZE");
    command.add_option("--pixels", look.pixels, pixels)->type_name("WxH");
    return command.add_option("--durability", look.durability, "From 1, new, down to 0")->type_name("X");
}

void addExport(CLI::App& app, Action& action, const NeedGraphics& graphics) {
    const auto [exporter, options] = addCommand<ExportOptions>(
        app, action, "export", "Write a preset, whole or in another tool's format",
        [&](const ExportOptions& o) {
            const std::string format = formatOf(o);
            const bool shapes = format == "maps" || format == "glb";
            const bool bakes = shapes || format == "pack";
            for (const auto& [given, allowed, message] :
                 {std::tuple(&o.look.size, shapes || format == "tir", "--size needs --to maps, glb or tir"),
                  {&o.look.durability, shapes, "--durability needs --to maps or glb"},
                  {&o.look.pixels, bakes, "--pixels needs --to maps, glb or pack"}}) {
                if (given->has_value() && !allowed) {
                    throw CLI::ValidationError(message);
                }
            }
            if (isProjectFolder(o.preset)) {
                return exportProject(o);
            }
            if (!bakes) {
                return exportPreset(o);
            }
            const auto& bake = graphics().bake;
            return bake(bakeJob(o));
        });
    exporter->add_option("PRESET", options->preset, "A bundled name, a file, or a folder of presets")
        ->required();
    addSettings(*exporter, options->settings);
    exporter->add_option("--to", options->format, "The format; otherwise from OUT's name, or yaml")
        ->transform(
            CLI::IsMember({"yaml", "json", "tir", "table", "csv", "glb", "maps", "pack"}, CLI::ignore_case));
    exporter
        ->add_option("-o,--output", options->output,
                     "Write here and not to stdout; a folder for maps, a pack or a folder of presets")
        ->type_name("OUT");
    addLook(*exporter, options->look, "Of each map; 4096x1024 by default");
}

void addConversion(CLI::App& command, ConvertOptions& o) {
    command.add_option("-o,--output", o.output, "Write the preset here; without it, only report")
        ->type_name("OUT.yaml");
    command.add_option("--base", o.base, "Take what the file does not give from this preset")
        ->type_name("PRESET");
    addSettings(command, o.settings);
    addRepeated(command, "--lock", o.locks, "PATH[=VALUE]", "Hold a curve's coefficient, such as lateral.c");
    addRepeated(command, "--bound", o.bounds, "PATH=MIN:MAX", "Keep a curve's coefficient in a range");
}

void addImports(CLI::App& app, Action& action) {
    const auto [importer, o] = addCommand<ConvertOptions>(
        app, action, "import", "Convert another tool's file, and report how well", importForeign);
    importer
        ->add_option("FILE", o->file, "A .tir, tyres.ini, power.lut, .msq, .table, .gpx, .kml, .ai or .csv")
        ->required();
    addConversion(*importer, *o);
    importer->add_option("--compound", o->compound, "Of a tyres.ini, by section or name; FRONT by default")
        ->type_name("SECTION");
    importer->add_option("--load-unit", o->loadUnit, "Of a map's load axis, in place of the file's")
        ->transform(CLI::IsMember({"percent", "kpa"}, CLI::ignore_case));
    importer->add_option("--stoichiometric", o->stoichiometric, "Of a map's fuel, in place of the file's")
        ->type_name("AFR");

    const auto [fit, data] =
        addCommand<ConvertOptions>(app, action, "fit", "Fit a tyre to measured forces", fitTyre);
    fit->add_option("DATA", data->file, "A CSV file of loads, slips and forces")->required();
    addConversion(*fit, *data);
    addRepeated(*fit, "--column", data->columns, "WHAT=HEADING",
                "Choose a column by heading or number, or none");
    addRepeated(*fit, "--unit", data->units, "WHAT=UNIT", "Give a column's unit");
    fit->add_option("--signs", data->signs, "The data's sign convention; found from the data by default")
        ->transform(CLI::IsMember({"auto", "iso", "sae", "adapted"}, CLI::ignore_case));
    fit->add_option("--load-n", data->load, "The load of every row, where no column gives it")
        ->type_name("X");
    fit->add_option("--reference-load-n", data->referenceLoad, "The load at which the curves hold as written")
        ->type_name("X");
    fit->footer("WHAT is load, camber, slip-angle, slip-ratio, fx or fy.");

    const auto [schema, asked] = addCommand<std::pair<std::string, std::string>>(
        app, action, "schema", "Write the JSON Schema of a kind of preset",
        [](const auto& pair) { return writeSchema(pair.first, pair.second); });
    schema->add_option("KIND", asked->first, "Such as tyre")->required();
    schema->add_option("-o,--output", asked->second, "Write here and not to stdout")->type_name("OUT");
}

void addRender(CLI::App& app, Action& action, const NeedGraphics& graphics) {
    const auto [render, o] = addCommand<RenderOptions>(
        app, action, "render", "Take a studio picture of a tyre", [&](const RenderOptions& options) {
            const auto& draw = graphics().render;
            return draw(renderJob(options));
        });
    const auto oneOf = [](const auto& names) {
        return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
    };
    render->add_option("TYRE", o->tyre, "A bundled name or a file")->required();
    addSettings(*render, o->settings);
    addLook(*render, o->look, "Of the picture; 1280x720 by default, or 1800x1200 for a sheet")
        ->description("From 1, new, down to 0, blown");
    render->add_option("--pressure-bar", o->pressure, "Live pressure; the optimum by default")
        ->type_name("X");
    render->add_option("--load-n", o->load, "Vertical load; the reference load by default")->type_name("X");
    render->add_option("--side-force-n", o->sideForce, "From the road, towards the wheel's inner side")
        ->type_name("X");
    render->add_option("--spin-deg", o->spin, "How far the wheel has rolled")->type_name("X");
    render->add_option("--view", o->view, "Where the camera stands; quarter by default")
        ->transform(oneOf(viewpointNames));
    render->add_option("--show", o->aspect, "One layer of wear, or one map, on its own")
        ->transform(oneOf(aspectNames));
    render->add_flag("--sheet", o->sheet, "A contact sheet of six stages, from new to blown")
        ->excludes("--durability");
    render->add_option("-o,--output", o->output, "The PNG or JPEG file to write")
        ->type_name("OUT.png")
        ->required();
}

void addTune(CLI::App& app, Action& action) {
    const auto [tune, o] = addCommand<TuneOptions>(
        app, action, "tune", "Write an engine's ECU map after the automatic tune", tuneEngine);
    tune->add_option("ENGINE", o->engine, "A bundled name or a file")->required();
    addSettings(*tune, o->settings);
    tune->add_flag("--fresh", o->fresh, "Start again on new axes, keeping no edited cell");
    tune->add_option("-o,--output", o->output, "Write here and not to stdout")->type_name("OUT");
}

void addNewCar(CLI::App& app, Action& action) {
    const auto [command, o] = addCommand<NewCarOptions>(
        app, action, "new-car", "Estimate a whole car, with engine and map, from a spec sheet", newCar);
    for (const Field& field : SpecSheet::table().fields) {
        const char* type = field.isNumeric() ? "X" : "TEXT";
        std::string option = "--" + field.path;
        std::ranges::replace(option, '_', '-');
        command->add_option(option, o->sheet[field.path], field.help)
            ->type_name(field.choices.empty() ? type : fmt::format("{}", fmt::join(field.choices, "|")))
            ->required(field.path != "notes");
    }
    command->add_option("-o,--output", o->output, "Write here and not to stdout")->type_name("OUT");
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
    curve->add_option("--width-mm", o->width, "Section width; the reference width by default")
        ->type_name("X");
    curve->footer("A LIST is a,b,c or from:to:count.");
}

void addScenario(CLI::App& command, ScenarioOptions& o,
                 const char* what = "A bundled name or a file; hot-lap by default") {
    command.add_option("SCENARIO", o.scenario, what);
    command.add_option("--vehicle", o.vehicle, "Use this car")->type_name("PRESET");
    command.add_option("--tyres", o.tyres, "Fit these compounds")->type_name("FRONT[,REAR]");
    CLI::Option* track = command.add_option("--track", o.track, "Use this track")->type_name("PRESET|CSV");
    CLI::Option* laps = command.add_option("--laps", o.laps, "Drive this many laps")->type_name("N");
    CLI::Option* cycle = command.add_option("--cycle", o.cycle, "Follow this speed trace")
                             ->type_name("CSV")
                             ->excludes(track, laps);
    command.add_option("--cycle-unit", o.cycleUnit, "Unit of its speeds, where the file does not say")
        ->transform(CLI::IsMember({"m/s", "km/h", "mph"}, CLI::ignore_case))
        ->needs(cycle);
    addSettings(command, o.settings);
}

void addStudies(CLI::App& app, Action& action) {
    const auto [sweep, o] = addCommand<SweepOptions>(
        app, action, "sweep", "Run a scenario for every combination of some fields, as CSV", runSweep);
    addScenario(*sweep, o->scenario);
    sweep->add_option("--vary", o->variations, "Give a field each of these values; repeatable")
        ->type_name("PATH=LIST")
        ->required();
    sweep->add_option("--jobs", o->jobs, "Use at most this many cores; all by default")
        ->check(CLI::Range(1, 4096));
    sweep->add_option("--shard", o->shard, "Run only the Ith of N consecutive pieces, from 1")
        ->type_name("I/N");
    sweep->add_flag("--handling", o->handling, "Add the figures of the handling tests");
    sweep->footer("A LIST is a,b,c or from:to:count.");

    const auto [handling, car] = addCommand<HandlingOptions>(
        app, action, "handling", "Put a car through the standard performance and handling tests",
        printHandling);
    addScenario(*handling, car->scenario);
    handling->add_flag("--json", car->json, "Print the figures as JSON");

    const auto [solver, goal] = addCommand<SolveOptions>(
        app, action, "solve", "Find cold pressures, cambers, a wear rate or the fuel for a stint", solve);
    solver
        ->add_option("GOAL", goal->goal,
                     "Hot pressures on the optimum; a spread across the tread; tyres that last the run; just "
                     "enough fuel")
        ->transform(CLI::IsMember({"pressure", "camber", "life", "fuel"}, CLI::ignore_case))
        ->required();
    addScenario(*solver, goal->scenario);
    solver
        ->add_option("--spread-k", goal->spread,
                     "For camber: how much hotter the inner shoulder is to be; 5 by default")
        ->type_name("X");
    solver->add_flag("--json", goal->json, "Print the answer as JSON");

    const auto [check, files] = addCommand<CheckOptions>(
        app, action, "check", "Run scenarios against their expect: ranges", checkScenarios);
    check->add_option("SCENARIO", files->scenarios, "Bundled names, files or folders of presets")->required();
    addSettings(*check, files->settings);
}

void addSimulate(CLI::App& app, Action& action) {
    const auto [sim, o] =
        addCommand<SimulateOptions>(app, action, "simulate", "Run a scenario and print a summary", simulate);
    addScenario(*sim, *o, "A bundled name, a file or a saved car; hot-lap by default");
    CLI::Option* telemetry =
        sim->add_option("--telemetry", o->telemetry, "Write every channel here")->type_name("OUT.csv");
    sim->add_option("--telemetry-hz", o->telemetryRate, "Rows for each simulated second; 20 by default")
        ->check(CLI::Range(0.01, 100.0))
        ->needs(telemetry);
    sim->add_option("--save-car", o->savedCar, "Save the car as the run leaves it")->type_name("OUT.yaml");
    sim->add_flag("--json", o->json, "Print the summary as JSON");
}

bool namesPreset(const std::string& word) {
    std::error_code ignored;
    return findBundled(word) != nullptr || word.find_first_of("./") != std::string::npos ||
           std::filesystem::exists(word, ignored);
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

int runCommandLine(int argc, char** argv, const Graphics* graphics) {
    CLI::App app(
        "A workbench for tuning the tyres and cars of driving games. With no command it opens the window.",
        "pitbench");
    std::vector<std::string> files;
    const NeedGraphics needGraphics = [=]() -> const Graphics& {
        if (graphics == nullptr) {
            handOver(argv);
        }
        return *graphics;
    };
    Action action = [&] { return needGraphics().openWindow(files); };
    app.set_version_flag("--version", "pitbench " PITBENCH_VERSION);
    CLI::Option* filesOption = app.add_option(
        "FILE", files, "A project's folder, presets, tracks or other tools' files to open in the window");
    app.require_subcommand(0, 1);
    addPresetCommands(app, action);
    addExport(app, action, needGraphics);
    addImports(app, action);
    addRender(app, action, needGraphics);
    addCurve(app, action);
    addTune(app, action);
    addNewCar(app, action);
    addSimulate(app, action);
    addStudies(app, action);
    for (CLI::App* command : app.get_subcommands({})) {
        command->excludes(filesOption);
    }
    const auto parseAndAct = [&] {
        try {
            app.parse(argc, argv);
            refuseMistypedCommand(app, files);
            watchInputs();
            return action();
        } catch (const CLI::Error& error) {
            return app.exit(error) == 0 ? 0 : badUsage;
        }
    };
    try {
        const int status = parseAndAct();
        flushResults();
        return status;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return badInput;
    }
}

} // namespace pitbench::cli
