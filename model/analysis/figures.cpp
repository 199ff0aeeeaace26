#include "model/analysis/figures.h"

#include "model/schema/diagnostic.h"
#include "model/sim/channels.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;
using R = const Run&;
using Maybe = std::optional<double>;

double averageSpeed(const State& s) {
    return s.time > 0.0 ? s.body.odometer / s.time : 0.0;
}

/// Zero for a car that has gone nowhere.
double litresPer100Km(const State& s) {
    return s.body.odometer > 10.0 ? 1e5 * litre.of(s.powertrain.fuelBurnt) / s.body.odometer : 0.0;
}

void addCar(std::vector<Figure>& table) {
    const auto add = [&](const char* key, const char* label, const Unit& unit, auto value) {
        table.push_back({key, label, &unit, value});
    };
    add("best_lap_s", "Best lap", second,
        [](R r) { return r.record().lapTimes.empty() ? Maybe() : std::ranges::min(r.record().lapTimes); });
    add("last_lap_s", "Last lap", second,
        [](R r) { return r.record().lapTimes.empty() ? Maybe() : r.record().lapTimes.back(); });
    add("laps", "Laps done", none, [](R r) { return 1.0 * r.state().lap.lapsDone; });
    add("simulated_s", "Time", second, [](R r) { return r.state().time; });
    add("distance_m", "Distance", metre, [](R r) { return r.state().body.odometer; });
    add("off_track_s", "Off track", second, [](R r) { return r.state().lap.offTrackTime; });
    add("average_speed_kmh", "Average speed", kilometrePerHour, [](R r) { return averageSpeed(r.state()); });
    add("top_speed_kmh", "Top speed", kilometrePerHour, [](R r) { return r.record().topSpeed; });
    add("peak_lateral_g", "Peak lateral", g, [](R r) { return r.record().peakLateral; });
    add("peak_temperature_c", "Peak tread temperature", celsius, [](R r) { return r.record().peakSurface; });
    add("lowest_durability", "Lowest durability", none,
        [](R r) { return std::ranges::min(r.state().tyres, {}, &TyreState::durability).durability; });
    add("blowouts", "Blowouts", none,
        [](R r) { return 1.0 * std::ranges::count(r.record().events, Event::Kind::Blowout, &Event::kind); });
    add("fuel_start_l", "Fuel at the start", litre, [](R r) { return r.record().startFuel; });
    add("fuel_l", "Fuel left", litre, [](R r) { return r.state().powertrain.fuel.value(); });
    add("fuel_used_l", "Fuel used", litre, [](R r) { return r.state().powertrain.fuelBurnt.value(); });
    add("fuel_bought_l", "Fuel bought", litre, [](R r) { return r.state().service.fuelBought.value(); });
    add("fuel_l_per_100km", "Litres per 100 km", none, [](R r) { return litresPer100Km(r.state()); });
    add("tank_l", "Tank", litre, [](R r) { return r.parameters().tank.value(); });
    add("wallet", "Money left", none, [](R r) { return r.state().service.wallet.amount(); });
    add("spent", "Money spent", none, [](R r) { return r.state().service.spent.amount(); });
    add("mass_start_kg", "Mass at the start", kilogram, [](R r) { return r.record().startMass; });
    add("mass_kg", "Mass at the end", kilogram, [](R r) { return r.state().loading.mass; });
}

void addWheel(std::vector<Figure>& table, int wheel) {
    constexpr std::array names{"FL", "FR", "RL", "RR"};
    const auto add = [&](const char* key, const char* label, const Unit& unit, double (*value)(R, int)) {
        table.push_back({fmt::format("wheels.{}.{}", wheelKeys[wheel], key),
                         fmt::format("{} {}", names[wheel], label), &unit,
                         [=](R r) { return value(r, wheel); }});
    };
    add("durability", "durability", none, [](R r, int i) { return r.state().tyres[i].durability; });
    add("cold_bar", "cold target", bar,
        [](R r, int i) { return r.parameters().fitment(i).coldTarget().value(); });
    add("pressure_bar", "pressure", bar, [](R r, int i) { return r.state().tyres[i].pressure.value(); });
    add("temperature_c", "tread", celsius,
        [](R r, int i) { return r.state().tyres[i].temperature.surface.value(); });
    add("carcass_c", "carcass", celsius,
        [](R r, int i) { return r.state().tyres[i].temperature.carcass.value(); });
    add("rim_c", "rim", celsius, [](R r, int i) { return r.state().tyres[i].rim.value(); });
}

} // namespace

std::optional<double> Figure::read(const Run& run) const {
    const Maybe value = siValue(run);
    return value ? Maybe(roundToDigits(unit->fromSi(*value), 12)) : value;
}

const std::vector<Figure>& figures() {
    static const std::vector<Figure> table = [] {
        std::vector<Figure> rows;
        addCar(rows);
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            addWheel(rows, wheel);
        }
        return rows;
    }();
    return table;
}

std::size_t figureIndex(std::string_view key) {
    std::vector<std::string> keys;
    for (const Figure& figure : figures()) {
        if (sameLetters(figure.key, key)) {
            return keys.size();
        }
        keys.push_back(figure.key);
    }
    throw BadValue(fmt::format("{} is not a figure of the summary; the nearest is '{}'", cited(key),
                               nearest(key, keys)));
}

} // namespace pitbench
