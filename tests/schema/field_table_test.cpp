#include "model/defs/kinds.h"
#include "model/formats/files.h"
#include "model/formats/state_tree.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/reference_page.h"
#include "tests/support/test_car.h"

#include <set>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// Under weather that changes both ways, on tyres that mind loose ground, over every surface in turn.
Scenario overEverySurface() {
    Scenario scenario =
        scenarioWith("hot-lap", onBoth("setup.%.tyre=sport") + Settings{"duration_s=5", "driver.speed_kmh=60",
                                                                        "weather.changes=0 0.9; 2 0.01"});
    scenario.track.closed = false;
    scenario.track.points.clear();
    for (const int surface : {1, 2, 3, 4, 5, 6, 0, 0}) {
        const auto count = static_cast<double>(scenario.track.points.size());
        scenario.track.points.push_back({.x = metre(count < 7 ? 8 * count : 900),
                                         .y = metre(0),
                                         .right = metre(9),
                                         .left = metre(9),
                                         .surface = 1.0 * surface});
    }
    return scenario;
}

/// Short runs that between them bring every part of the model into play.
std::vector<Scenario> workouts() {
    const Settings common{"vehicle=gt",
                          "duration_s=7",
                          "weather.wetness=0.3",
                          "ground.slope_deg=3",
                          "vehicle.driveline.centre.preload_nm=5",
                          "vehicle.front.bump_travel_mm=8",
                          "vehicle.rear.bump_travel_mm=8",
                          "vehicle.front.droop_travel_mm=8",
                          "vehicle.rear.droop_travel_mm=8"};
    return {scenarioWith("hot-lap", common + Settings{"track=proving-ground", "driver.edge_margin_m=4"}),
            scenarioWith("burnout", common + onBoth("setup.%.durability=0.02") +
                                        onBoth("setup.%.tyre.pressure.max_bar=2.61") +
                                        Settings{"rates.wear=1000", "setup.front.cold_bar=2.6",
                                                 "setup.rear.cold_bar=2.6", "warm_tyres=true",
                                                 "vehicle.brakes.torque_nm=3000"}),
            overEverySurface(),
            scenarioWith("drift", {"duration_s=3"}),
            scenarioWith("drift", {"duration_s=3", "setup.rear.size=245/40R17",
                                   "vehicle.rear.downforce_area_m2=1", "vehicle.front.ride_height_mm=12",
                                   "setup.front.tyre.camber.gain=0.3", "setup.rear.tyre.camber.gain=0.3"}),
            scenarioWith("hot-lap", common + Settings{"driver.speed_kmh=400", "vehicle.brakes.torque_nm=200",
                                                      "duration_s=12"}),
            scenarioWith("idle", {"duration_s=0.1", "vehicle.gearbox.automatic=false", "ground.slope_deg=25",
                                  "vehicle.engine.losses.holding_bar=1"}),
            scenarioWith("commute", {"duration_s=30", "setup.fuel_l=0.3", "setup.tank_l=60"}),
            scenarioWith("commute", {"duration_s=12", "vehicle.engine.ecu.stoichiometric_afr=11",
                                     "vehicle.engine.ecu.baseline.light_load_l_per_h=20"})};
}

/// Every channel after the autopilot's run and then a spell of each control.
std::vector<double> outputsFrom(Run run) {
    run.finish();
    for (const Input& input :
         {Input{.steer = 0.3, .throttle = 1.0}, Input{.steer = -0.3, .brake = 1.0, .ignition = false},
          Input{.handbrake = 0.2, .gear = 0, .ignition = false}, Input{.throttle = 0.6, .gear = -1},
          Input{.throttle = 1.0}, Input{}, Input{.brake = 1.0, .ignition = false},
          Input{.ignition = false}}) {
        for (int tick = 0; tick < 300; ++tick) {
            run.advance(input);
        }
    }
    return readings(run.state());
}

std::vector<double> outputs(const Scenario& scenario) {
    return outputsFrom(Run(std::make_shared<const Parameters>(compile(scenario))));
}

std::vector<Value> otherValues(const Field& field, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        const double step = *number == 0.0 ? 0.05 * field.range.max : 0.1 * std::abs(*number);
        return {*number + step, *number - step, field.range.min};
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return {!*flag};
    }
    if (field.type == Field::Type::Table) {
        Rows rows = std::get<Rows>(value);
        for (auto& row : rows) {
            row[std::min<std::size_t>(1, row.size() - 1)] *= 1.05;
        }
        return {rows};
    }
    return field.choices.empty() ? std::vector<Value>{"295/30R21"}
                                 : std::vector<Value>(field.choices.begin(), field.choices.end());
}

/// What no edit may change in an instant. Only an edit of the pressures themselves may move those.
std::vector<double> conserved(const State& s, bool withPressure) {
    std::vector<double> values{s.body.position.x, s.body.position.y, s.speed(), s.powertrain.fuel.value(),
                               s.powertrain.engineSpeed.value()};
    for (const TyreState& tyre : s.tyres) {
        values.insert(values.end(),
                      {tyre.durability(), tyre.temperature.surface().value(),
                       tyre.temperature.carcass.value(), withPressure ? tyre.pressure.value() : 0.0});
    }
    return values;
}

/// A car that is saved and loaded keeps nothing that was worked out from its old parameters.
bool hasNothingStale(const Run& run) {
    State live = run.state();
    State fresh = StateReader{"saved"}.state(stateTree(live), run.parameters());
    for (State* s : {&live, &fresh}) {
        stepTick(run.parameters(), *s, run.state().input);
    }
    return readings(live) == readings(fresh);
}

/// What is wrong with editing this field while the runs are under way, or null.
const char* faultOfLiveEdit(const Field& field, const std::vector<Run>& runs,
                            const std::vector<std::vector<double>>& baselines) {
    const bool isPressure = field.path.ends_with("cold_bar") || field.path.ends_with("max_bar");
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Scenario& scenario = runs[i].given().scenario;
        for (const Value& value : otherValues(field, field.get(scenario))) {
            Scenario changed = scenario;
            field.set(changed, value);
            Run run = runs[i];
            if (!validate(changed).empty() ||
                refusal([&] {
                    run.edit(std::make_shared<const Parameters>(compile(changed, &run.given())));
                }) != "accepted") {
                continue;
            }
            if (conserved(run.state(), !isPressure) != conserved(runs[i].state(), !isPressure)) {
                return "jumps";
            }
            if (!hasNothingStale(run)) {
                return "is late";
            }
            if (outputsFrom(run) != baselines[i]) {
                return nullptr;
            }
        }
    }
    return "does nothing";
}

/// These only label, draw, or decide whether something may be fitted or when a run ends.
bool isPhysics(const Field& field) {
    const std::set<std::string_view> others{
        "name",       "notes",     "laps",     "rotor_diameter_mm", "caliper_clearance_mm",
        "capacity_l", "tuned_afr", "estimated"};
    // Prices and orders are no physics either; the station has tests of its own.
    if (field.path.starts_with("station.") || field.path.starts_with("stop.")) {
        return false;
    }
    return field.holdsValue() && !others.contains(field.key()) && !field.help.ends_with("Looks only.");
}

} // namespace

class FieldTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyPhysicsFieldChangesSomeOutput() {
        const std::vector<Scenario> scenarios = workouts();
        std::vector<std::vector<double>> baselines(scenarios.size());
        std::ranges::transform(scenarios, baselines.begin(), outputs);
        const auto matters = [&](const Field& field) {
            for (std::size_t i = 0; i < scenarios.size(); ++i) {
                for (const Value& value : otherValues(field, field.get(scenarios[i]))) {
                    Scenario changed = scenarios[i];
                    field.set(changed, value);
                    if (validate(changed).empty() && outputs(changed) != baselines[i]) {
                        return true;
                    }
                }
            }
            return false;
        };
        QStringList idle;
        for (const Field& field : Scenario::table().fields) {
            if (isPhysics(field) && !matters(field)) {
                idle << field.path.c_str();
            }
        }
        QVERIFY2(idle.empty(), qPrintable(idle.join(' ')));
    }

    void everyLiveEditActsAtOnceAndPhysically() {
        // These say how a run starts. Wear, heat, fuel and money are the car's own from then on.
        const std::set<std::string_view> startOnly{"warm_tyres", "wallet", "setup.fuel_l",
                                                   "setup.front.durability", "setup.rear.durability"};
        std::vector<Run> runs;
        for (const Scenario& scenario : workouts()) {
            Run& run = runs.emplace_back(std::make_shared<const Parameters>(compile(scenario)));
            for (int tick = 0; tick < 8; ++tick) {
                run.advance({.steer = 0.05, .throttle = 0.3});
            }
        }
        std::vector<std::vector<double>> baselines(runs.size());
        std::ranges::transform(runs, baselines.begin(), outputsFrom);
        QStringList faults;
        for (const Field& field : Scenario::table().fields) {
            if (const char* fault = isPhysics(field) && !startOnly.contains(field.path)
                                        ? faultOfLiveEdit(field, runs, baselines)
                                        : nullptr) {
                faults << QString("%1 %2").arg(field.path.c_str(), fault);
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join("; ")));
    }

    void keysEndInTheirUnitAndHaveHelp() {
        for (const std::string& kind : presetKinds()) {
            std::set<std::string> paths;
            for (const Field& field : makeDefinition(kind)->schema().fields) {
                QVERIFY2(paths.insert(field.path).second && field.path.ends_with(field.unit->suffix),
                         field.path.c_str());
                QVERIFY2(field.type == Field::Type::Group || field.help.ends_with('.'), field.path.c_str());
            }
        }
    }

    void theNamesThatScriptsRelyOnExist() {
        for (const char* path :
             {"name", "reference_load_n", "longitudinal.b", "longitudinal.c", "longitudinal.d",
              "longitudinal.e", "lateral.b", "lateral.c", "lateral.d", "lateral.e", "wet_sensitivity",
              "pressure.cold_bar", "pressure.optimum_bar", "pressure.max_bar", "wear.grip_threshold"}) {
            QVERIFY2(Tyre::table().find(path) != nullptr, path);
        }
        for (const char* path : {"step_s", "weather.wetness", "setup.fuel_l", "setup.front.cold_bar",
                                 "setup.rear.cold_bar", "setup.rear.tyre.lateral.d"}) {
            QVERIFY2(Scenario::table().find(path) != nullptr, path);
        }
    }

    void diffFindsExactlyWhatChanged() {
        const auto differences =
            diff(scenarioWith("hot-lap"), scenarioWith("hot-lap", {"setup.rear.tyre.lateral.d=1.3"}));
        QCOMPARE(differences.size(), 1);
        QCOMPARE(differences[0].field->path, "setup.rear.tyre.lateral.d");
        QVERIFY(differences[0].before == Value(1.15) && differences[0].after == Value(1.3));
    }

    void aColdTargetFollowsTheCompoundUntilItIsSet() {
        QCOMPARE(bar.of(scenarioWith("hot-lap", {"setup.front.tyre=slick"}).setup.front.coldTarget()), 1.7);
        QCOMPARE(bar.of(scenarioWith("hot-lap", {"setup.front.cold_bar=2.3", "setup.front.tyre=slick"})
                            .setup.front.coldTarget()),
                 2.3);
    }

    void theReferencePageIsCurrent() {
        const std::string path = SOURCE_DIR "/docs/fields.md";
        if (qEnvironmentVariableIsSet("PITBENCH_WRITE_DOCS")) {
            writeFile(path, referencePage());
        }
        QVERIFY2(readFile(path) == referencePage(), "run this test with PITBENCH_WRITE_DOCS=1");
    }
};

TEST_CLASS(FieldTableTest)
#include "field_table_test.moc"
