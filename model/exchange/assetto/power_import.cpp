#include "model/exchange/assetto/power_import.h"

#include "model/analysis/auto_tune.h"
#include "model/exchange/assetto/lut.h"
#include "model/exchange/draft.h"
#include "model/formats/files.h"
#include "model/physics/combustion.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

void takeTorque(Draft& draft, const Lut& lut, const std::string& source) {
    const Field& field = Engine::table().at("torque_curve");
    Rows rows;
    double running = 0.0;
    for (const auto& [speed, torque] : lut.points) {
        if (field.columns[0].range.contains(speed)) {
            rows.push_back({speed, std::max(torque, 0.0)});
            running = std::max(running, speed >= 500.0 ? torque : 0.0);
        }
    }
    if (rows.size() < 2 || rows.back()[0] < 2000.0 || running < 3.0) {
        throw BadInput(source,
                       fmt::format("this is not a whole torque curve in rpm and N·m: it ends at {:g} and "
                                   "gives at most {:g} above 500. A tyre's curves come in with its tyres.ini",
                                   lut.points.back().first, running));
    }
    try {
        checkValue(field, rows);
    } catch (const BadValue& error) {
        throw BadInput(source, std::string("the torque curve: ") + error.what());
    }
    field.set(draft.as<Engine>(), rows);
    draft.report.taken.push_back(
        fmt::format("torque_curve: {} points, up to {:g} N·m", rows.size(), lut.highest()));
    if (rows.size() < lut.points.size()) {
        draft.report.dropped.push_back(fmt::format("{} points outside {}", lut.points.size() - rows.size(),
                                                   formatRange(field.columns[0].range, rpm)));
    }
    if (std::ranges::any_of(lut.points, [](const auto& point) { return point.second < 0.0; })) {
        draft.report.dropped.emplace_back("Torque below zero");
    }
    if (lut.repeats > 0) {
        draft.report.dropped.push_back(fmt::format("{} points whose speed comes again later", lut.repeats));
    }
}

/// Returns whether the file gave a limiter.
bool takeEngineIni(Draft& draft, const std::filesystem::path& path) {
    const KeyFile file(readFile(path), path.string(), iniComments);
    const auto positive = [&](const std::string& section, const char* key) {
        const double value = file.number(file.find(section, key)).value_or(0.0);
        return value > 0.0 ? std::optional(value) : std::nullopt;
    };
    draft.take("idle_rpm", positive("ENGINE_DATA", "MINIMUM"));
    draft.take("limiter_rpm", positive("ENGINE_DATA", "LIMITER"));
    draft.take("inertia_kgm2", positive("ENGINE_DATA", "INERTIA"));
    // The game multiplies torque by one plus the boost.
    double boost = 0.0;
    for (const std::string section : {"TURBO_0", "TURBO_1", "TURBO_2", "TURBO_3"}) {
        const double most = positive(section, "MAX_BOOST").value_or(0.0);
        boost += std::min(most, positive(section, "WASTEGATE").value_or(most));
    }
    draft.take("turbo.boost_bar", boost * bar.of(atmosphere));
    draft.take("turbo.full_boost_rpm", positive("TURBO_0", "REFERENCE_RPM"));
    return positive("ENGINE_DATA", "LIMITER").has_value();
}

} // namespace

Imported importAssettoPower(std::string_view text, const std::filesystem::path& source,
                            const ImportOptions& options) {
    const Lut lut = readLut(text, source.string());
    Draft draft(Engine(), source, options);
    // Every car's curve has the same file name, and most are in a folder called data.
    const std::filesystem::path folder = std::filesystem::absolute(source).lexically_normal().parent_path();
    if (sameLetters(source.stem().string(), "power")) {
        draft.rename((sameLetters(folder.filename().string(), "data") ? folder.parent_path() : folder)
                         .filename()
                         .string());
    }
    auto& engine = draft.as<Engine>();
    takeTorque(draft, lut, source.string());

    const std::filesystem::path settings = findBeside(source.parent_path(), "engine.ini");
    if (settings.empty()) {
        draft.report.assumed.emplace_back(
            "No engine.ini is beside the curve to give idle, inertia or a turbo");
    }
    if (settings.empty() || !takeEngineIni(draft, settings)) {
        double strong = 0.0;
        for (const auto& [speed, torque] : lut.points) {
            strong = torque >= 0.5 * lut.highest() ? speed : strong;
        }
        draft.assume("limiter_rpm", strong, "the last speed with half of the peak torque");
    }
    if (engine.limiter < 2.0 * engine.idle) {
        draft.assume("idle_rpm", std::floor(0.5 * rpm.of(engine.limiter)) - 1.0,
                     "to stay under half of the limiter");
    }
    if (options.base == nullptr) {
        draft.assume("displacement_l", roundToDigits(lut.highest() / 100.0, 2), "at 100 N·m a litre");
        engine.ecu = defaultMap(engine);
        engine.ecu.name = engine.name + "-map";
        draft.report.assumed.emplace_back("The ECU map is the automatic tune's");
    }
    draft.report.assumed.emplace_back(
        "The torque is at the crankshaft. Many of the game's curves already allow "
        "for the drivetrain: set the car's gearbox.efficiency to 1 for those");
    draft.report.compareCurve(
        {"Torque", "Engine speed (rpm)", "Torque (N·m)"}, lut.points,
        [&](double speed) { return newtonMetre.of(torqueRange(engine, rpm(speed), {}).full); });
    return draft.finish("an Assetto Corsa torque curve", "Losses, fuel and mixture");
}

} // namespace pitbench
