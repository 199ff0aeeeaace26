#include "model/analysis/ending.h"
#include "model/analysis/figures.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

QString whyItEnded(const Run& run) {
    return whyEnded(run.parameters(), run.state(), run.record()).c_str();
}

double figureOf(const Run& run, std::string_view key) {
    return figures()[figureIndex(key)].read(run).value_or(NAN);
}

} // namespace

class EndingsTest : public QObject {
    Q_OBJECT

private slots:
    void theLowestDurabilityRemembersEarlierStints() {
        double lowest = 1.0;
        const Run run = finished(
            scenarioWith("hot-lap", {"laps=4", "stop.every_laps=3", "rates.wear=20"}), [&](const State& s) {
                lowest = std::min(lowest, std::ranges::min(s.tyres, {}, &TyreState::durability).durability());
            });
        CHECK_BELOW(lowest, run.state().tyres[0].durability() - 0.1);
        CHECK_NEAR(figureOf(run, "lowest_durability"), lowest, 1e-9);
    }

    void aTrackTooTightToDriveEndsSoonAndSaysWhy() {
        Scenario scenario = scenarioWith("hot-lap", {"vehicle=gt", "laps=2"});
        scenario.track.points.clear();
        for (const Vec2 at : std::vector<Vec2>{
                 {0, 0},  {10, 0},   {13, 2},   {13, 8},   {13, 13},  {15, 15},   {17, 13}, {17, 8}, {17, 2},
                 {19, 0}, {21, 2},   {21, 8},   {21, 13},  {23, 15},  {25, 13},   {25, 8},  {25, 2}, {28, 0},
                 {40, 0}, {48, -10}, {40, -20}, {15, -20}, {-6, -20}, {-13, -10}, {-7, -1}}) {
            scenario.track.points.push_back({metre(at.x), metre(at.y), metre(1.1), metre(1.1)});
        }
        const Run run = finished(scenario);
        QCOMPARE(run.record().ending, Ending::Stuck);
        CHECK_BELOW(run.state().body.odometer, 5.0 * run.parameters().course->length());
        CHECK_CONTAINS(whyItEnded(run), "the track turns on a radius of");
    }

    void aTraceThatCannotBeFollowedIsCountedOrEnded() {
        QCOMPARE(figureOf(finished(scenarioWith("commute")), "off_trace_s"), 0.0);
        // No road car reaches 200 km/h in a second.
        const Run slow = finished(scenarioWith("commute", {"driver.trace=0 0; 1 200; 10 200"}));
        CHECK_NEAR(figureOf(slow, "off_trace_s"), 9.0, 0.2);
        const Run dead = finished(scenarioWith("commute", {"vehicle.engine.torque_curve=0 0; 8000 0"}));
        QCOMPARE(dead.record().ending, Ending::Stuck);
        CHECK_BELOW(dead.state().time, 90.0);
        CHECK_CONTAINS(whyItEnded(dead), "though the trace asks it to");
        CHECK_CONTAINS(whyItEnded(slow), "could not keep to the trace");
        const Run sliding =
            finished(scenarioWith("commute", {"vehicle=hatch", "ground.slope_deg=30", "weather.wetness=1"}));
        CHECK_CONTAINS(whyItEnded(sliding), "cannot climb");
    }

    void aStopRuleThatNoStationCanServeIsRefused() {
        for (const std::string rule :
             {"stop.every_laps=1", "stop.fuel_below_l=39", "stop.durability_below=0.5"}) {
            for (const char* name : {"commute", "drift", "brake-test"}) {
                CHECK_CONTAINS(refusal([&] { compiled(name, {rule}); }),
                               "only the task 'laps' passes a station");
            }
        }
    }

    void bareRimsLimpAndThenFail() {
        const Run run =
            finished(scenarioWith("hot-lap", onBoth("setup.%.durability=0") + Settings{"laps=20"}));
        QCOMPARE(run.record().ending, Ending::RimFailed);
        CHECK_BELOW(figureOf(run, "top_speed_kmh"), 65.0);
        CHECK_BELOW(run.parameters().course->length(), run.state().body.odometer);
        CHECK_CONTAINS(whyItEnded(run), "rim");
    }

    /// The roadster's front rims each carry 3,160 N. At 150 km/h they scrape with 0.06 of that times 41.7
    /// m/s, which counts tenfold against 3 MJ.
    void aRimAtSpeedFailsWithinAMinuteAndThenNoLongerRolls() {
        TestCar car({"setup.front.durability=0", "driver.speed_kmh=150"});
        while (car.s.tyres[0].rimLeft > 0.0 && car.s.time < 100.0) {
            car.cruise(0.1, 41.7);
        }
        CHECK_WITHIN_PERCENT(car.s.time, 3e6 / (10 * 0.06 * 3160 * 41.7), 15);
        car.cruise(2, 41.7);
        QCOMPARE(lane(car.s.wheels.spin, 0), 0.0);
    }
};

TEST_CLASS(EndingsTest)
#include "endings_test.moc"
