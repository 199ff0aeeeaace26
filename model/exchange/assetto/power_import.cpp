#include "model/exchange/assetto/power_import.h"

#include "model/analysis/auto_tune.h"
#include "model/analysis/engine_rig.h"
#include "model/exchange/assetto/turbos.h"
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

/// The curve's own speeds, and enough between them to follow a turbo.
std::vector<double> speedsToFollow(const Engine& engine) {
    std::vector<double> speeds(engine.torqueCurve.size());
    std::ranges::transform(engine.torqueCurve, speeds.begin(),
                           [](const TorquePoint& point) { return rpm.exactlyFromSi(point.speed.value()); });
    const double last = std::max(speeds.back(), rpm.of(engine.limiter));
    for (int step = 0; 50.0 * step <= last; ++step) {
        speeds.push_back(50.0 * step);
    }
    std::ranges::sort(speeds);
    speeds.erase(std::ranges::unique(speeds).begin(), speeds.end());
    return speeds;
}

/// Keeps only the rows that straight lines between the others would miss by more than this share.
Rows simplified(const Rows& rows, double tolerance) {
    Rows kept{rows.front()};
    std::size_t from = 0;
    for (std::size_t to = 2; to < rows.size(); ++to) {
        const auto missed = [&](const std::vector<double>& row) {
            const double along = (row[0] - rows[from][0]) / (rows[to][0] - rows[from][0]);
            return std::abs(std::lerp(rows[from][1], rows[to][1], along) - row[1]) >
                   tolerance * row[1] + 1e-3;
        };
        if (std::ranges::any_of(std::span(rows).subspan(from + 1, to - from - 1), missed)) {
            from = to - 1;
            kept.push_back(rows[from]);
        }
    }
    kept.push_back(rows.back());
    return kept;
}

/// Our turbo takes the game's peak boost and the speed at which that comes. It spools along another curve, so
/// the torque curve takes up the difference, and full throttle then gives the game's torque at every speed.
void takeTurbo(Draft& draft, const BoostLaw& boost) {
    auto& engine = draft.as<Engine>();
    const std::vector<double> speeds = speedsToFollow(engine);
    double peak = 0.0;
    for (const double speed : speeds) {
        peak = std::max(peak, rpm(speed) <= engine.limiter ? boost(speed) : 0.0);
    }
    draft.take("turbo.boost_bar", peak * bar.of(atmosphere));
    if (peak == 0.0) {
        return;
    }
    draft.take("turbo.full_boost_rpm",
               *std::ranges::find_if(speeds, [&](double speed) { return boost(speed) >= 0.999 * peak; }));

    const Field& field = Engine::table().at("torque_curve");
    Rows rows;
    double worst = 0.0;
    for (const double speed : speeds) {
        const double ours = 1.0 + (steadyBoost(engine.turbo, rpm(speed), 1.0) / atmosphere).value();
        const double share = (1.0 + boost(speed)) / ours;
        worst = std::max(worst, std::abs(share - 1.0));
        rows.push_back({speed, roundToDigits(std::min(share * fullTorque(engine, rpm(speed), {}).value(),
                                                      field.columns[1].range.max),
                                             5)});
    }
    if (worst > 0.002) {
        for (double tolerance = 0.002; rows.size() > field.range.max || tolerance == 0.002;
             tolerance *= 2.0) {
            rows = simplified(rows, tolerance);
        }
        field.set(engine, rows);
        draft.report.assumed.push_back(
            fmt::format("The turbo spools along another curve here, so torque_curve is reshaped by up to "
                        "{:.0f}% to give the game's torque",
                        std::ceil(100.0 * worst)));
    }
}

void takeLimiter(Draft& draft, const Lut& lut, std::optional<double> stated) {
    double strong = 0.0;
    for (const auto& [speed, torque] : lut.points) {
        strong = torque >= 0.5 * lut.highest() ? speed : strong;
    }
    stated ? draft.take("limiter_rpm", stated)
           : draft.assume("limiter_rpm", strong, "the last speed with half of the peak torque");
}

BoostLaw takeEngineIni(Draft& draft, const Lut& lut, const std::filesystem::path& path,
                       const std::filesystem::path& curve) {
    const KeyFile file(readFile(path), path.string(), iniComments);
    const auto positive = [&](const char* key) {
        const double value = file.number(file.find("ENGINE_DATA", key)).value_or(0.0);
        return value > 0.0 ? std::optional(value) : std::nullopt;
    };
    if (const std::string named = KeyFile::text(file.find("HEADER", "POWER_CURVE"));
        !named.empty() && !sameLetters(named, curve.filename().string())) {
        draft.report.assumed.push_back(fmt::format(
            "The game drives on {}, and not on this curve; import that file for the game's torque",
            cited(named)));
    }
    if (!findBeside(path.parent_path(), "ers.ini").empty() ||
        !findBeside(path.parent_path(), "kers.ini").empty()) {
        draft.report.dropped.emplace_back("The electric motor of ers.ini or kers.ini");
    }
    draft.take("idle_rpm", positive("MINIMUM"));
    takeLimiter(draft, lut, positive("LIMITER"));
    draft.take("inertia_kgm2", positive("INERTIA"));
    BoostLaw boost = readTurbos(file, path.parent_path(), draft.report);
    takeTurbo(draft, boost);
    std::ranges::copy(file.unused(), std::back_inserter(draft.report.dropped));
    return boost;
}

void compareTorque(Draft& draft, const Lut& lut, const BoostLaw& boost) {
    const Engine& engine = draft.as<Engine>();
    Comparison::Points game = lut.points;
    if (boost && engine.turbo.boost > Pressure{}) {
        constexpr int steps = 97; // out of step with the curve's own points
        game.clear();
        for (int step = 0; step <= steps; ++step) {
            const double speed = std::lerp(rpm.of(engine.idle), rpm.of(engine.limiter), 1.0 * step / steps);
            game.emplace_back(speed, lut.at(speed) * (1.0 + boost(speed)));
        }
    }
    draft.report.compareCurve({"Torque", "Engine speed (rpm)", "Torque (N·m)"}, game, [&](double speed) {
        return newtonMetre.of(boost ? ratedTorque(engine, rpm(speed)) : fullTorque(engine, rpm(speed), {}));
    });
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
    BoostLaw boost;
    if (settings.empty()) {
        draft.report.assumed.emplace_back(
            "No engine.ini is beside the curve to give idle, inertia or a turbo");
        takeLimiter(draft, lut, {});
    } else {
        boost = takeEngineIni(draft, lut, settings, source);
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
    compareTorque(draft, lut, boost);
    return draft.finish("an Assetto Corsa torque curve", "Losses, fuel and mixture");
}

} // namespace pitbench
