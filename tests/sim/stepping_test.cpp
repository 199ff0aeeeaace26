#include "model/sim/driver/autopilot.h"
#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

bool allFinite(const State& s) {
    return std::ranges::all_of(readings(s), [](double value) { return std::isfinite(value); });
}

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    void halvingTheStepChangesLittle() {
        const Settings half{"step_s=0.0005"};
        CHECK_WITHIN_PERCENT(finished(scenarioWith("brake-test", half)).state().body.odometer,
                             finished(scenarioWith("brake-test")).state().body.odometer, 1);
        for (const std::string car : cars) {
            const Settings lap{"laps=1", "vehicle=" + car};
            CHECK_WITHIN_PERCENT(finished(scenarioWith("hot-lap", lap + half)).record().lapTimes[0],
                                 finished(scenarioWith("hot-lap", lap)).record().lapTimes[0], 1);
        }
    }

    void theSameInputGivesTheSameBits() {
        QVERIFY(readings(finished(scenarioWith("hot-lap")).state()) ==
                readings(finished(scenarioWith("hot-lap")).state()));
    }

    void aCopiedStateCarriesOnTheSame() {
        TestCar car({"driver.speed_kmh=80"});
        car.drive(1.234, {.steer = 0.2, .throttle = 1.0});
        TestCar copy = car;
        car.drive(3, {.steer = -0.2, .brake = 0.4});
        copy.drive(3, {.steer = -0.2, .brake = 0.4});
        QVERIFY(readings(car.s) == readings(copy.s));
    }

    void steppingNeverAllocates() {
        const Parameters p = compile(scenarioWith("hot-lap"));
        State s = initialState(p);
        const std::size_t before = allocations;
        for (int tick = 0; tick < 10000; ++tick) {
            const Input input = autopilot(p, s);
            for (int i = 0; i < p.stepsPerTick; ++i) {
                step(p, s, input);
            }
        }
        QVERIFY(before > 0 && allocations == before && s.lap.lapsDone == 1);
    }

    void anEditMidRunKeepsWearHeatAndFuel() {
        Run run = finished(scenarioWith("hot-lap", {"laps=1"}));
        const State before = run.state();
        run.edit(std::make_shared<const Parameters>(
            compile(scenarioWith("hot-lap", onBoth("setup.%.tyre.lateral.d=2")))));
        run.advance();
        CHECK_NEAR(run.state().tyres[0].durability(), before.tyres[0].durability(), 1e-4);
        CHECK_NEAR(litre.of(run.state().powertrain.fuel), litre.of(before.powertrain.fuel), 1e-3);
        CHECK_NEAR(run.state().tyres[0].temperature.carcass.value(),
                   before.tyres[0].temperature.carcass.value(), 0.01);
        CHECK_WITHIN_PERCENT(lane(run.state().wheels.peakY, 0), lane(before.wheels.peakY, 0) * 2 / 1.15, 2);
    }

    void aDivergedRunStopsAtItsLastGoodState() {
        const Run run = finished(scenarioWith("hot-lap", {"step_s=0.005", "vehicle.front.unsprung_mass_kg=3",
                                                          "vehicle.front.bump_ns_per_m=30000"}));
        QCOMPARE(run.record().ending, Ending::Diverged);
        CHECK_CONTAINS(run.record().divergence.c_str(),
                       QString("at %1 s, in wheel travel").arg(run.state().time, 0, 'f', 2));
        QVERIFY(allFinite(run.state()));
    }

    void aCarThatCannotMoveIsStuck() {
        QCOMPARE(
            finished(scenarioWith("hot-lap", {"vehicle.engine.torque_curve=0 0; 8000 0"})).record().ending,
            Ending::Stuck);
    }
};

TEST_CLASS(SteppingTest)
#include "stepping_test.moc"
