#include "model/exchange/ecu/foreign_map.h"

#include "model/exchange/draft.h"
#include "model/physics/mixture.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace pitbench {
namespace {

/// A throttle goes no further, but some tunes put their last bin a little past it.
constexpr double widestThrottle = 110.0;

Range extentOf(const Rows& cells) {
    Range extent{HUGE_VAL, -HUGE_VAL};
    for (const auto& row : cells) {
        for (const double cell : row) {
            extent = {std::min(extent.min, cell), std::max(extent.max, cell)};
        }
    }
    return extent;
}

void checkShape(const ForeignMap& map) {
    for (const auto& [axis, name] : {std::pair(&map.speeds, "speeds"), {&map.loads, "loads"}}) {
        if (!Ecu::binCount.contains(axis->size())) {
            throw BadValue(fmt::format("it has {} {}, where a map has {}", axis->size(), name,
                                       formatRange(Ecu::binCount, unit::none)));
        }
    }
    if (std::ranges::max(map.speeds) < 500.0) {
        throw BadValue(
            fmt::format("its speeds end at {:g}, so they are not rpm", std::ranges::max(map.speeds)));
    }
}

void checkIsAirFuel(const ForeignMap& map) {
    const Range extent = extentOf(map.cells);
    if (!map.isAirFuel && !holdsLambda(map.cells) &&
        (extent.min < 3.0 || extent.max > 26.0 || extent.max > 2.3 * extent.min)) {
        throw BadValue(
            fmt::format("its cells run from {:g} to {:g}, so it is not an air-fuel or lambda map; it "
                        "looks like a volumetric efficiency (VE) or ignition table",
                        extent.min, extent.max));
    }
}

/// Returns whether the axis was turned round. Tuners repeat a bin that they do not need, where ours must
/// rise.
bool makeRising(std::vector<double>& axis, const char* name, double nudge, Report& report) {
    const bool falling = axis.front() > axis.back();
    if (falling) {
        std::ranges::reverse(axis);
    }
    if (const auto turn = std::ranges::is_sorted_until(axis);
        turn != axis.end() || axis.front() == axis.back()) {
        const auto at = turn == axis.end() ? turn - 1 : turn;
        throw BadValue(fmt::format("its {} neither rise nor fall throughout: {:g} is next to {:g}", name,
                                   *(at - 1), *at));
    }
    std::vector<std::string> moves;
    for (std::size_t i = 1; i < axis.size(); ++i) {
        if (axis[i] <= axis[i - 1]) {
            const double moved = roundToDigits(axis[i - 1] + nudge, 12);
            moves.push_back(fmt::format("{:g} to {:g}", std::exchange(axis[i], moved), moved));
        }
    }
    if (!moves.empty()) {
        report.assumed.push_back(fmt::format("Repeated {} are moved apart, and keep their cells: {}", name,
                                             fmt::join(moves, ", ")));
    }
    return falling;
}

/// Brings loads in another unit of pressure to absolute kilopascals, and a throttle from 0 to 1 to percent.
void convertLoads(ForeignMap& map, Report& report) {
    const std::string label = lowerCase(map.loadLabel);
    const auto says = [&](const char* word) { return label.find(word) != std::string::npos; };
    const auto [lowest, highest] = std::ranges::minmax(map.loads);
    const auto scale = [&](double factor, double offset, const std::string& what) {
        std::ranges::transform(map.loads, map.loads.begin(),
                               [&](double load) { return roundToDigits(load * factor + offset, 6); });
        report.assumed.push_back("The loads are " + what);
    };
    const bool gauge = says("boost") || says("gauge") || says("psig") || says("barg") || says("kpag") ||
                       says("mgp") || lowest < 0.0;
    for (const char* name :
         {"kpa", "mbar", "hpa", "mpa", "psi", "inhg", "mmhg", "atm", "kg/cm2", "kg/cm²", "bar"}) {
        const double kilopascals = convert(1.0, *findUnit(name, "pressure"), unit::kilopascal);
        if (!says(name) || says("baro")) {
            continue;
        }
        map.loadUnit = Ecu::LoadUnit::Kilopascal;
        if (says("vac") && !says("boost") && lowest >= 0.0) {
            scale(-kilopascals, unit::kilopascal.of(atmosphere),
                  fmt::format("{} of vacuum, and become absolute kPa", name));
        } else if (gauge || kilopascals != 1.0) {
            scale(kilopascals, gauge ? unit::kilopascal.of(atmosphere) : 0.0,
                  fmt::format("{} {}, and become absolute kPa", gauge ? "gauge" : "absolute", name));
        }
        return;
    }
    if (!map.isAirFuel && highest <= 1.0 && map.loadUnit != Ecu::LoadUnit::Kilopascal) {
        map.loadUnit = Ecu::LoadUnit::Percent;
        scale(100.0, 0.0, "shares of full throttle, and become percent");
    } else if (!map.isAirFuel && highest <= 40.0 && map.loadUnit != Ecu::LoadUnit::Percent) {
        throw BadValue(fmt::format("its loads end at {:g}, which is neither percent nor kPa; name their "
                                   "unit, such as bar or psi, in the corner",
                                   highest));
    }
}

/// Every map comes near stoichiometric somewhere, so one that is far richer than petrol's is for an alcohol.
void assumeFuel(Draft& draft, const ForeignMap& map) {
    const double leanest = extentOf(map.cells).max;
    const double usual = draft.as<Ecu>().stoichiometric;
    if (holdsLambda(map.cells) || leanest > 0.75 * usual) {
        draft.assume("stoichiometric_afr", usual, "as the file does not name its fuel");
    } else {
        draft.assume("stoichiometric_afr", leanest > 7.5 ? 9.8 : 6.4,
                     fmt::format("as cells this rich suit {}", leanest > 7.5 ? "E85" : "methanol"));
    }
}

Ecu::LoadUnit chooseLoadUnit(const ForeignMap& map, const ImportOptions& options, Report& report) {
    using enum Ecu::LoadUnit;
    const bool pastThrottle = map.loads.back() > widestThrottle;
    if (options.loadUnit || (map.loadUnit && !pastThrottle) || map.loadUnit == Kilopascal) {
        const Ecu::LoadUnit stated = options.loadUnit.value_or(map.loadUnit.value_or(Kilopascal));
        report.taken.emplace_back(stated == Percent ? "load_unit = percent" : "load_unit = kpa");
        return stated;
    }
    // No engine idles in a deeper vacuum than this.
    const bool throttle = !pastThrottle && map.loads.front() <= 10.0;
    report.assumed.push_back(
        fmt::format("load_unit = {}, judged from loads of {:g} to {:g}; choose the other if that is wrong",
                    throttle ? "percent" : "kpa", map.loads.front(), map.loads.back()));
    return throttle ? Percent : Kilopascal;
}

void compare(const ForeignMap& map, const Ecu& ecu, Report& report) {
    constexpr std::size_t mostLines = 5;
    Comparison comparison{"Air-fuel ratio", "Engine speed (rpm)", "Air-fuel ratio"};
    const std::size_t lines = std::min(map.loads.size(), mostLines);
    double worst = 0.0;
    for (std::size_t row = 0; row < map.loads.size(); ++row) {
        Comparison::Pair pair{formatAmount(map.loads[row], ecu.loadAxisUnit()), {}, {}};
        for (std::size_t column = 0; column < map.speeds.size(); ++column) {
            const double speed = map.speeds[column];
            pair.source.emplace_back(speed, map.cells[row][column]);
            pair.result.emplace_back(speed,
                                     valueAt(ecu.afr, placeOnMap(ecu, unit::rpm(speed), map.loads[row])));
            worst = std::max(worst, std::abs(pair.result.back().second / pair.source.back().second - 1.0));
        }
        if (row == comparison.pairs.size() * (map.loads.size() - 1) / (lines - 1)) {
            comparison.pairs.push_back(std::move(pair));
        }
    }
    report.comparisons.push_back(std::move(comparison));
    report.misfits.push_back(
        {fmt::format("{} by {} cells", map.speeds.size(), map.loads.size()), worst < 1e-12 ? 0.0 : worst});
}

void fill(Draft& draft, ForeignMap& map, const ImportOptions& options) {
    auto& ecu = draft.as<Ecu>();
    std::ranges::copy(map.assumed, std::back_inserter(draft.report.assumed));
    checkShape(map);
    checkIsAirFuel(map);
    if (!options.loadUnit) {
        convertLoads(map, draft.report);
    }
    if (makeRising(map.speeds, "speeds", 1.0, draft.report)) {
        std::ranges::for_each(map.cells, std::ranges::reverse);
    }
    if (makeRising(map.loads, "loads", 0.1, draft.report)) {
        std::ranges::reverse(map.cells);
    }
    ecu.loadUnit = chooseLoadUnit(map, options, draft.report);
    if (options.stoichiometric || map.stoichiometric) {
        draft.take("stoichiometric_afr",
                   options.stoichiometric ? options.stoichiometric : map.stoichiometric);
    } else {
        assumeFuel(draft, map);
    }
    if (holdsLambda(map.cells)) {
        for (auto& row : map.cells) {
            std::ranges::transform(row, row.begin(), [&](double lambda) {
                return roundToDigits(lambda * ecu.stoichiometric, 14);
            });
        }
        draft.report.assumed.emplace_back(
            "The cells are lambda, so each is multiplied by the stoichiometric ratio");
    }
    const auto asColumn = [](const std::vector<double>& axis) {
        Rows rows(axis.size());
        std::ranges::transform(axis, rows.begin(), [](double bin) { return std::vector{bin}; });
        return rows;
    };
    for (const auto& [key, rows] :
         {std::pair("rpm", asColumn(map.speeds)), {"load", asColumn(map.loads)}, {"afr", map.cells}}) {
        checkValue(Ecu::table().at(key), rows);
        Ecu::table().at(key).set(ecu, rows);
    }
    ecu.tunedAfr.clear();
    compare(map, ecu, draft.report);
}

} // namespace

std::optional<Ecu::LoadUnit> loadUnitNamed(std::string_view words) {
    const std::string lower = lowerCase(words);
    const auto has = [&](std::initializer_list<const char*> parts) {
        return std::ranges::any_of(parts,
                                   [&](const char* part) { return lower.find(part) != std::string::npos; });
    };
    if (has({"kpa", "density", "baro", "manifold"})) {
        return Ecu::LoadUnit::Kilopascal;
    }
    if (has({"tps", "throttle", "alpha", "pedal", "percent", "%"})) {
        return Ecu::LoadUnit::Percent;
    }
    return has({"map"}) ? std::optional(Ecu::LoadUnit::Kilopascal) : std::nullopt;
}

bool holdsLambda(const Rows& cells) {
    const Range extent = extentOf(cells);
    return extent.min >= 0.3 && extent.max < Ecu::afrRange.min;
}

Imported importMap(ForeignMap map, const std::filesystem::path& source, const ImportOptions& options) {
    Draft draft(Ecu(), source, options);
    try {
        fill(draft, map, options);
    } catch (const BadValue& error) {
        throw BadInput(source.string(), map.line, 1, fmt::format("{}: {}", map.what, error.what()));
    }
    draft.report.dropped = map.dropped;
    return draft.finish(map.what, "Enrichment and the least fuel flows");
}

} // namespace pitbench
