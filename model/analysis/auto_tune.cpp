#include "model/analysis/auto_tune.h"

#include "model/analysis/engine_rig.h"
#include "model/units/number_text.h"

#include <algorithm>
#include <cmath>

namespace pitbench {
namespace {

using namespace unit;

/// How hard the engine is worked; each is near 1 for a lively 2 L engine with 1 bar of boost.
struct Stress {
    double boost = 0.0;
    double output = 0.0;
    double revs = 0.0;
};

Stress stressOf(const Engine& engine) {
    return {bar.of(engine.turbo.boost),
            kilowatt.of(ratedOutput(engine).power) / litre.of(engine.displacement) / 70.0,
            rpm.of(engine.limiter) / 7500.0};
}

/// Stoichiometric in the cruise, best torque near full load, and richer still where heat is the limit.
double targetLambda(const Engine& engine, const Stress& stress, AngularSpeed speed, double load) {
    const OperatingPoint point = atMapLoad(engine, speed, load).point;
    const double revs = std::clamp((speed / engine.limiter).value(), 0.0, 1.0);
    const double enrichFrom = 0.72 - 0.25 * revs * revs;
    const double demand = std::clamp((point.load - enrichFrom) / (0.98 - enrichFrom), 0.0, 1.0);
    const double cooling =
        0.06 * bar.of(point.boost) + 0.03 * revs * revs * std::min(stress.output * stress.revs, 3.0);
    return std::max(1.0 + demand * (engine.mixture.best - cooling - 1.0), 0.68);
}

void tuneBaselines(const Engine& engine, const Stress& stress, Ecu& ecu) {
    // An idling engine burns about a third of what its unboosted peak torque would be worth at that speed.
    const Power worth = ratedOutput(engine).torque / (1.0 + 0.85 * stress.boost) * engine.idle;
    const double idle =
        litrePerHour.of(0.33 * (0.9 + 0.1 * stress.revs) * worth / engine.fuel.heatingValue / fuelDensity);
    const auto tidy = [](double flow) {
        const Range range = Ecu::table().at("baseline.idle_l_per_h").range;
        return litrePerHour(std::clamp(roundToDigits(flow, 3), range.min, range.max));
    };
    ecu.baseline = {tidy(idle), tidy(1.1 * idle), tidy(0.3 * idle)};
    ecu.enrichment = std::min(
        roundToDigits(0.015 + 0.02 * stress.boost + 0.02 * stress.output + 0.015 * stress.revs, 3), 0.3);
}

} // namespace

Ecu autoTuned(const Engine& engine) {
    const Stress stress = stressOf(engine);
    Ecu ecu = engine.ecu;
    tuneBaselines(engine, stress, ecu);
    ecu.tunedAfr = ecu.afr;
    for (std::size_t row = 0; row < ecu.loads.size(); ++row) {
        for (std::size_t column = 0; column < ecu.speeds.size(); ++column) {
            const double lambda = targetLambda(engine, stress, ecu.speeds[column].speed, ecu.loads[row].load);
            ecu.tunedAfr[row][column] =
                lambda == 1.0 ? ecu.stoichiometric : std::round(10.0 * lambda * ecu.stoichiometric) / 10.0;
            if (!engine.ecu.isUsersCell(row, column)) {
                ecu.afr[row][column] = ecu.tunedAfr[row][column];
            }
        }
    }
    return ecu;
}

Ecu defaultMap(const Engine& engine) {
    constexpr int columns = 12;
    constexpr int rows = 10;
    Engine blank = engine;
    Ecu& ecu = blank.ecu;
    const bool boosted = engine.turbo.boost > Pressure{};
    ecu.loadUnit = boosted ? Ecu::LoadUnit::Kilopascal : Ecu::LoadUnit::Percent;
    ecu.speeds.clear();
    ecu.loads.clear();
    for (int column = 0; column < columns; ++column) {
        // Closer together at low speed, where a road car spends its time.
        const double along = std::pow(column / (columns - 1.0), 1.15);
        ecu.speeds.push_back(
            {rpm(50.0 * std::round(std::lerp(rpm.of(engine.idle), rpm.of(engine.limiter), along) / 50.0))});
    }
    for (int row = 0; row < rows; ++row) {
        const double highest = 5.0 * std::ceil(kilopascal.of(atmosphere + engine.turbo.boost) / 5.0);
        ecu.loads.push_back({boosted ? 5.0 * std::round(std::lerp(30.0, highest, row / (rows - 1.0)) / 5.0)
                                     : 10.0 * (row + 1)});
    }
    ecu.afr = ecu.tunedAfr = Rows(rows, std::vector(columns, ecu.stoichiometric));
    return autoTuned(blank);
}

} // namespace pitbench
