#include "model/defs/scenario.h"

#include "model/schema/field_table.h"
#include "model/schema/rising.h"

namespace pitbench {
namespace {

using namespace unit;

constexpr double longestRun = 4e6; // seconds: over 1,000 hours

void describeDriver(const FieldTable<Scenario::Driver>& t) {
    using S = Scenario::Driver;
    t.choice(&S::task, "task", {"laps", "trace", "brake", "drift", "burnout", "idle"}, "Task",
             "What the autopilot does. All but laps run on open asphalt.");
    t.ratio(&S::pace, "pace", {0.1, 1}, "Pace", "Share of the grip that the autopilot plans to use on laps.");
    t.number(&S::edgeMargin, "edge_margin_m", metre, {0, 200}, "Edge margin",
             "Room that the racing line leaves between tyre and edge. A large one keeps to the middle.");
    t.number(&S::speed, "speed_kmh", kilometrePerHour, {0, 400}, "Speed",
             "Speed at the start, which a drift then holds.");
    t.number(&S::driftAngle, "drift_angle_deg", degree, {10, 45}, "Drift angle",
             "The body slip angle to hold.");
    t.rows(&S::trace, "trace", {0, 200000}, "Speed trace",
           "Speeds to follow, at rising times, and the road's grade then.",
           column(&TracePoint::time, "time_s", second, {0, longestRun}),
           column(&TracePoint::speed, "speed_kmh", kilometrePerHour, {0, 500}),
           optionalColumn(&TracePoint::grade, "grade_percent", percent, {-60, 60}));
}

void describeWeather(const FieldTable<Scenario::Outlook>& outlook) {
    using S = Scenario::Outlook;
    const auto t = outlook.base<Scenario::Weather>();
    t.ratio(&S::wetness, "wetness", {0, 1}, "Wetness", "0 is dry and 1 is fully wet.");
    t.number(&S::air, "air_c", celsius, {-40, 60}, "Air", "Air temperature. Cold pressures are set at it.");
    t.number(&S::road, "road_c", celsius, {-40, 80}, "Road", "Road temperature.");
    outlook.rows(&S::changes, "changes", {0, 1000}, "Changes",
                 "From each time on, the road settles towards this wetness, and road and air towards this "
                 "much warmer than at the start.",
                 column(&WeatherChange::time, "time_s", second, {0, longestRun}),
                 column(&WeatherChange::wetness, "wetness", none, {0, 1}),
                 optionalColumn(&WeatherChange::warming, "warming_k", kelvinSpan, {-30, 30}));
    outlook.number(&S::wetting, "wetting_s", second, {1, 7200}, "Wetting",
                   "Time in which rain closes 63% of the gap to its wetness.");
    outlook.number(&S::drying, "drying_s", second, {1, 36000}, "Drying",
                   "The same for a road that dries, and for changes of temperature.");
}

void describeStop(const FieldTable<Scenario::Stop>& t) {
    using S = Scenario::Stop;
    t.base<StopRule>().integer(&S::everyLaps, "every_laps", {0, 100000}, "Every",
                               "Stop after this many laps; 0 for never.");
    t.base<StopRule>().number(&S::fuelBelow, "fuel_below_l", litre, {0, 500}, "Fuel below",
                              "Stop when there is less fuel than this.");
    t.base<StopRule>().ratio(&S::durabilityBelow, "durability_below", {0, 1}, "Durability below",
                             "Stop when a tyre has less than this left.");
    t.preset(&S::order, "order", "road", "Order",
             "The setup to order: four new tyres, their pressures, the tank and the fuel.");
}

void describe(const FieldTable<Scenario>& t) {
    t.integer(&Scenario::laps, "laps", {1, 100000}, "Laps",
              "Laps to drive. The first is from a standing start. A stage is driven once.");
    t.number(&Scenario::duration, "duration_s", second, {0, longestRun}, "Time limit",
             "The run ends here at the latest; 0 for no limit.");
    t.number(&Scenario::step, "step_s", second, {0.00005, 0.005}, "Step", "The fixed time step.");
    t.flag(&Scenario::warmTyres, "warm_tyres", "Warm tyres",
           "Start at the best temperature, as if from blankets.");
    t.integer(&Scenario::seed, "seed", {0, 1e9}, "Seed",
              "Picks the road's bumps and the pattern of a sputtering engine.");
    t.money(&Scenario::wallet, "wallet", "Wallet", "Money at the start.");
    describeDriver(t.group(&Scenario::driver, "driver", "Autopilot"));
    describeWeather(t.group(&Scenario::weather, "weather", "Weather"));

    const auto ground = t.group(&Scenario::ground, "ground", "Ground");
    ground.number(&Scenario::Ground::slope, "slope_deg", degree, {0, 30}, "Slope",
                  "Tilt of the whole plane.");
    ground.number(&Scenario::Ground::uphillHeading, "uphill_heading_deg", degree, {-360, 360},
                  "Uphill heading", "Direction of the climb, anticlockwise from the x axis.");

    const auto rates = t.group(&Scenario::rates, "rates", "Time compression");
    rates.ratio(&Scenario::Rates::wear, "wear", {0, 1000}, "Wear", "Multiplies tyre wear.");
    rates.ratio(&Scenario::Rates::fuel, "fuel", {0, 1000}, "Fuel", "Multiplies fuel use.");

    t.preset(&Scenario::setup, "setup", "road", "Setup", "Tyres, pressures and fuel at the start.");
    t.preset(&Scenario::vehicle, "vehicle", "roadster", "Car", "The vehicle preset.");
    t.preset(&Scenario::track, "track", "proving-ground", "Track",
             "A track preset or a centre-line CSV file.");
    t.preset(&Scenario::station, "station", "roadside", "Station", "The station preset.");
    describeStop(t.group(&Scenario::stop, "stop", "Autopilot's stops"));
}

void checkTask(const Scenario& scenario, Problems& problems) {
    using enum Scenario::Task;
    const Scenario::Driver& driver = scenario.driver;
    if (driver.task == Trace && driver.trace.size() < 2) {
        problems.push_back({"driver.trace", "a trace needs at least two rows"});
    }
    if ((driver.task == Brake || driver.task == Drift) && driver.speed < kilometrePerHour(10)) {
        problems.push_back({"driver.speed_kmh", "this task needs a speed of 10 km/h or more"});
    }
    if ((driver.task == Drift || driver.task == Burnout || driver.task == Idle) &&
        scenario.duration == second(0)) {
        problems.push_back({"duration_s", "this task might never end, so it needs a time limit"});
    }
    if ((driver.task == Drift || driver.task == Burnout) &&
        scenario.vehicle.driveline.drive == Vehicle::Drive::Front) {
        problems.push_back({"driver.task", "this task needs a car that drives its rear wheels"});
    }
    checkRising(driver.trace, &TracePoint::time, "driver.trace", "times", problems);
}

} // namespace

const Schema& Scenario::table() {
    static const Schema schema = makeSchema<Scenario>("scenario", describe);
    return schema;
}

std::optional<std::string> Scenario::whyNotRun() const {
    if (stop.isPlanned() && !usesTrack()) {
        return "only the task 'laps' passes a station, so the autopilot cannot stop; set stop.every_laps, "
               "stop.fuel_below_l and stop.durability_below to 0";
    }
    if (stop.isPlanned() && !track.closed) {
        return "a stage is driven once, without stops; set stop.every_laps, stop.fuel_below_l and "
               "stop.durability_below to 0";
    }
    return std::nullopt;
}

void Scenario::checkRelations(Problems& problems) const {
    checkTask(*this, problems);
    checkRising(weather.changes, &WeatherChange::time, "weather.changes", "times", problems);
    if (const auto reason = whyNotHold(setup.tankOn(vehicle), setup.fuel)) {
        problems.push_back({"setup.fuel_l", *reason});
    }
    setup.checkFit(vehicle, "setup", problems);
    if (stop.isPlanned()) {
        stop.order.checkFit(vehicle, "stop.order", problems);
    }
}

} // namespace pitbench
