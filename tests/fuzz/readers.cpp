#include "tests/fuzz/readers.h"

#include "model/exchange/export.h"
#include "model/exchange/import.h"
#include "model/formats/grid_text.h"
#include "model/formats/json_writer.h"
#include "model/formats/number_list.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/road/road_file.h"
#include "model/formats/saved_car.h"
#include "model/formats/sweep_text.h"
#include "model/formats/trace_csv.h"
#include "model/formats/yaml_patch.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"
#include "model/units/number_text.h"

namespace pitbench {
namespace {

template <class Refusal = BadInput>
void mayRefuse(const std::function<void()>& read) {
    try {
        read();
    } catch (const Refusal& refusal) {
        if (std::string_view(refusal.what()).empty()) {
            throw std::logic_error("a refusal gives no reason");
        }
    }
}

/// Whatever a reader accepts must come back from an export.
void requireRoundTrip(const Definition& definition) {
    try {
        if (!identical(*readPreset(toYaml(definition), "out.yaml"), definition)) {
            throw std::logic_error("an export reads back differently");
        }
        readPreset(toJson(presetTree(definition)), "out.json");
    } catch (const BadInput& error) {
        throw std::logic_error(std::string("an export is refused: ") + error.what());
    }
}

void import(Foreign format, const std::string& bytes) {
    mayRefuse([&] {
        const Imported imported = importText(format, bytes, "nowhere/file");
        requireRoundTrip(*imported.definition);
        for (const Misfit& misfit : imported.report.misfits) {
            if (!std::isfinite(misfit.rms)) {
                throw std::logic_error("an error is not a number");
            }
        }
    });
}

void preset(const std::string& bytes) {
    mayRefuse([&] {
        LoadedPreset read = readPresetText(bytes, "in.yaml", {.folder = "nowhere"}, Reading::Whole);
        const std::unique_ptr<Definition> definition = read.definition->clone();
        requireRoundTrip(*definition);
        definition->notes += "more\n# text";
        if (auto* tyre = dynamic_cast<Tyre*>(definition.get())) {
            tyre->lateral.d = 1.234;
        } else if (auto* engine = dynamic_cast<Engine*>(definition.get())) {
            engine->torqueCurve.push_back({unit::rpm(24999), unit::newtonMetre(1)});
        }
        read.recipe.record(diff(*read.definition, *definition), {read.recipe.schema},
                           sourcesOnDisk(*read.recipe.schema));
        patchYaml({bytes}, read.recipe, "in.yaml");
    });
}

void savedCar(const std::string& bytes) {
    mayRefuse([&] {
        Run run = readCar(bytes, "nowhere/car.yaml");
        for (int tick = 0; tick < 5; ++tick) {
            run.advance();
        }
    });
}

void csv(const std::string& bytes) {
    mayRefuse([&] { readRoad(bytes, "track.csv"); });
    mayRefuse([&] {
        static const auto commute = load<Scenario>("idle");
        Scenario scenario = commute;
        useSpeedTrace(scenario, bytes, "trace.csv", &unit::kilometrePerHour);
    });
    import(Foreign::AfrGrid, bytes);
    import(Foreign::ForceData, bytes);
}

void roads(const std::string& bytes) {
    for (const char* name : {"road.gpx", "fast_lane.ai"}) {
        mayRefuse([&] { readRoad(bytes, name); });
    }
}

void assetto(const std::string& bytes) {
    import(Foreign::AssettoTyres, bytes);
    import(Foreign::AssettoPower, bytes);
}

/// What users type into fields and options, and paste into the map.
void typed(const std::string& bytes) {
    mayRefuse<BadValue>([&] { parseAmount(bytes, unit::bar); });
    mayRefuse<BadValue>([&] { parseTyreSize(bytes); });
    mayRefuse<BadValue>([&] { parseGrid(bytes); });
    mayRefuse<BadValue>([&] { parseBounds(Tyre::table().at("lateral.e"), bytes); });
    mayRefuse([&] { parseList({"--list", &unit::degree, {-90, 90}}, bytes); });
    mayRefuse([&] { readSweepAxis("weather.air_c", bytes); });
    mayRefuse([&] {
        Engine engine;
        applySettings(engine, {bytes});
        requireRoundTrip(engine);
    });
}

} // namespace

const std::map<std::string, FuzzedReader>& fuzzedReaders() {
    static const std::map<std::string, FuzzedReader> readers{
        {"preset", preset},
        {"saved-car", savedCar},
        {"csv", csv},
        {"roads", roads},
        {"tir", [](const std::string& bytes) { import(Foreign::Tir, bytes); }},
        {"assetto", assetto},
        {"tuner-studio", [](const std::string& bytes) { import(Foreign::Tune, bytes); }},
        {"typed", typed}};
    return readers;
}

} // namespace pitbench
