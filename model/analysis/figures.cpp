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
    add("off_trace_s", "Off the speed trace", second, [](R r) { return r.record().offTraceTime; });
    add("average_speed_kmh", "Average speed", kilometrePerHour, [](R r) { return averageSpeed(r.state()); });
    add("top_speed_kmh", "Top speed", kilometrePerHour, [](R r) { return r.record().topSpeed; });
    add("peak_lateral_g", "Peak lateral", g, [](R r) { return r.record().peakLateral; });
    add("peak_temperature_c", "Peak tread temperature", celsius, [](R r) { return r.record().peakSurface; });
    add("lowest_durability", "Lowest durability", none, [](R r) {
        return std::min(std::ranges::min(r.state().tyres, {}, &TyreState::durability).durability(),
                        r.record().lowestReplaced);
    });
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
    const auto add = [&](const std::string& key, const std::string& label, const Unit& unit, auto value) {
        table.push_back({fmt::format("wheels.{}.{}", wheelKeys[wheel], key),
                         fmt::format("{} {}", names[wheel], label), &unit,
                         [=](R r) { return value(r, wheel); }});
    };
    add("durability", "durability", none, [](R r, int i) { return r.state().tyres[i].durability(); });
    for (std::size_t zone = 0; zone < zoneKeys.size(); ++zone) {
        const std::string name = zoneKeys[zone];
        add(name + "_c", name + " tread", celsius,
            [zone](R r, int i) { return r.state().tyres[i].temperature.zones[zone].value(); });
        add(name + "_durability", name + " durability", none,
            [zone](R r, int i) { return r.state().tyres[i].tread[zone]; });
    }
    add("cold_bar", "cold target", bar,
        [](R r, int i) { return r.parameters().fitment(i).coldTarget().value(); });
    add("pressure_bar", "pressure", bar, [](R r, int i) { return r.state().tyres[i].pressure.value(); });
    add("temperature_c", "tread", celsius,
        [](R r, int i) { return r.state().tyres[i].temperature.surface().value(); });
    add("carcass_c", "carcass", celsius,
        [](R r, int i) { return r.state().tyres[i].temperature.carcass.value(); });
    add("rim_c", "rim", celsius, [](R r, int i) { return r.state().tyres[i].rim.value(); });
}

void addHandling(std::vector<Figure>& table) {
    using H = Handling;
    const auto add = [&](const char* key, const char* label, const Unit& unit, H::Result H::* test,
                         int merit) { table.push_back({key, label, &unit, {}, test, merit}); };
    add("zero_to_100_s", "0 to 100 km/h", second, &H::zeroTo100, -1);
    add("quarter_mile_s", "Quarter mile", second, &H::quarterMile, -1);
    add("handling.top_speed_kmh", "Flat out", kilometrePerHour, &H::topSpeed, 1);
    add("stop_from_100_m", "100 to 0 km/h", metre, &H::stopFrom100, -1);
    add("skidpad_g", "Skidpad", g, &H::skidpad, 1);
    add("slalom_kmh", "Slalom", kilometrePerHour, &H::slalom, 1);
    add("understeer_deg_per_g", "Understeer", degreePerG, &H::understeer, 0);
    add("roll_deg_per_g", "Roll", degreePerG, &H::roll, 0);
    add("yaw_response_s", "Yaw response", second, &H::yawResponse, -1);
    add("yaw_overshoot", "Yaw overshoot", none, &H::yawOvershoot, -1);
    add("front_ride_hz", "Front ride", hertz, &H::frontRide, 0);
    add("rear_ride_hz", "Rear ride", hertz, &H::rearRide, 0);
    add("front_roll_share", "Front roll share", none, &H::frontRollShare, 0);
}

Maybe inUnit(const Maybe& value, const Unit& unit, int digits) {
    return value ? Maybe(roundToDigits(unit.fromSi(*value), digits)) : value;
}

} // namespace

std::optional<double> Figure::read(const Run& run) const {
    return inUnit(siValue(run), *unit, 12);
}

std::optional<double> Figure::read(const Handling& handling) const {
    return inUnit(handling.*test, *unit, 6);
}

const std::vector<Figure>& figures() {
    static const std::vector<Figure> table = [] {
        std::vector<Figure> rows;
        addCar(rows);
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            addWheel(rows, wheel);
        }
        addHandling(rows);
        return rows;
    }();
    return table;
}

std::span<const Figure> runFigures() {
    return {figures().begin(),
            std::ranges::find_if(figures(), [](const Figure& f) { return f.test != nullptr; })};
}

std::span<const Figure> handlingFigures() {
    return std::span(figures()).subspan(runFigures().size());
}

std::size_t figureIndex(std::string_view key) {
    std::vector<std::string> keys;
    for (const Figure& figure : figures()) {
        if (sameLetters(figure.key, key) ||
            (figure.test != nullptr && sameLetters("handling." + figure.key, key))) {
            return keys.size();
        }
        keys.push_back(figure.key);
    }
    throw BadValue(fmt::format("{} is not a figure of the summary; the nearest is '{}'", cited(key),
                               nearest(key, keys)));
}

} // namespace pitbench
