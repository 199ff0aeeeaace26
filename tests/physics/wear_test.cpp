#include "model/analysis/tyre_rig.h"
#include "model/physics/wear.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double worstWear(const State& s) {
    return 1.0 - std::ranges::min(s.tyres, {}, &TyreState::durability).durability();
}

double abrasion(const Tyre& tyre, double load, double speed, double ratio, double tangent) {
    const ForceModel<double> model = forceModel(tyre);
    return abrasionRate(
        model, normalisedSlip(underLoad(model, load, {}), ratio * speed, tangent * speed, speed), load);
}

} // namespace

class WearTest : public QObject {
    Q_OBJECT

private slots:
    void eachWheelWearsByItselfAndThePhysicsReadsIt() {
        const Run run = finished(
            scenarioWith("skidpad", {"setup.front.durability=0.2", "setup.front.tyre.temperature.cold_loss=0",
                                     "setup.front.tyre.temperature.hot_loss=0"}));
        const State& s = run.state();
        CHECK_BELOW(s.tyres[1].durability(), s.tyres[0].durability()); // the outside of a left turn
        CHECK_BELOW(s.tyres[3].durability(), s.tyres[2].durability());
        const TyreRig rig(Tyre{}, {.durability = s.tyres[1].durability()});
        CHECK_NEAR(lane(s.contact.grip, 1), rig.grip(), 1e-6);
    }

    void slipsCombineAsAnEllipseScaledBySpeedAndLoad() {
        const Tyre tyre;
        const double ratio = peakSlip(tyre.longitudinal, SlipAxis::Longitudinal);
        const double tangent = std::tan(peakSlip(tyre.lateral, SlipAxis::Lateral));
        CHECK_NEAR(abrasion(tyre, 4000, 20, ratio, 0), 20.0, 1e-6);
        CHECK_NEAR(abrasion(tyre, 4000, 20, 0, tangent), 20.0, 1e-6);
        CHECK_NEAR(abrasion(tyre, 4000, 40, -0.6 * ratio, 0.8 * tangent), 40.0, 1e-6);
        CHECK_NEAR(abrasion(tyre, 8000, 20, 0, tangent * (1.0 + tyre.lateral.peakSlipShift)), 40.0, 1e-6);
    }

    void parkingAndCommutingHardlyWear() {
        TestCar car;
        car.cruise(10, 1.5, {.steer = 1.0});
        car.drive(2, {.brake = 0.3});
        car.cruise(10, 1.5, {.steer = -1.0, .gear = -1});
        CHECK_BELOW(15.0, car.s.body.odometer);
        CHECK_BELOW(worstWear(car.s), 5e-4);
        const Run commute = finished(scenarioWith("commute"));
        CHECK_NEAR(commute.state().time, 1800.0, 0.02);
        CHECK_BELOW(worstWear(commute.state()), 0.005);
    }

    void corneringBrakingWheelspinAndDriftingEachWear() {
        TestCar cruising({"driver.speed_kmh=80"});
        cruising.cruise(30, 22);
        for (const char* name : {"skidpad", "brake-test", "burnout", "drift"}) {
            CHECK_BELOW(20.0 * worstWear(cruising.s),
                        worstWear(finished(scenarioWith(name, {"duration_s=30"})).state()));
        }
    }

    void aBurnoutDestroysStreetTyresInMinutes() {
        for (const std::string car : {"roadster", "muscle", "coupe"}) {
            const Run run = finished(scenarioWith("burnout", {"vehicle=" + car}));
            QCOMPARE(run.record().ending, Ending::Blowout);
            CHECK_NEAR(run.record().events.front().time, 180.0, 120.0);
            CHECK_BELOW(run.state().body.odometer, 1.0);
            QVERIFY(run.state().tyres[2].blown && run.state().tyres[0].durability() > 0.999);
        }
    }

    void stickierCompoundsWearFaster() {
        double before = 0.0;
        for (const std::string name : {"street", "sport", "semi-slick", "slick"}) {
            const double wear =
                worstWear(finished(scenarioWith("burnout", onBoth("setup.%.tyre=" + name) +
                                                               Settings{"duration_s=15", "vehicle=muscle"}))
                              .state());
            CHECK_BELOW(std::exchange(before, wear), wear);
        }
    }

    void aScenarioScalesWearAndFuel() {
        const Run real = finished(scenarioWith("hot-lap", {"laps=1"}));
        const Run quick = finished(scenarioWith("hot-lap", {"laps=1", "rates.wear=10", "rates.fuel=3"}));
        const auto used = [](const Run& run) {
            return run.record().startFuel - run.state().powertrain.fuel.value();
        };
        CHECK_WITHIN_PERCENT(worstWear(quick.state()), 10.0 * worstWear(real.state()), 2);
        CHECK_WITHIN_PERCENT(used(quick), 3.0 * used(real), 2);
    }

    void gripHoldsToTheThresholdThenFallsWithNoStep() {
        const Tyre tyre;
        const RigPeaks fresh = TyreRig(tyre).peaks(newton(4000));
        double before = 1.0;
        for (int permille = 1000; permille >= 0; --permille) {
            const RigPeaks peaks = TyreRig(tyre, {.durability = permille / 1000.0}).peaks(newton(4000));
            const double left = peaks.fy / fresh.fy;
            CHECK_NEAR(peaks.fx / fresh.fx, left, 1e-12);
            QVERIFY(permille >= 300 ? left == 1.0 : left < before && before - left < 0.003);
            before = left;
        }
        CHECK_NEAR(before, tyre.wear.wornGrip, 1e-12);
    }
};

TEST_CLASS(WearTest)
#include "wear_test.moc"
