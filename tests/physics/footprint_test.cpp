#include "model/analysis/engine_rig.h"
#include "model/analysis/tyre_rig.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double peakGrip(const Tyre& tyre, const RigConditions& conditions, double lean = 0.0) {
    const TyreRig rig(tyre, conditions);
    double most = 0.0;
    for (int step = 0; step < 600; ++step) {
        most = std::max(most,
                        -rig.forces(tyre.referenceLoad, 0.0, degree(0.04 * step), degree(lean)).fy.value());
    }
    return most / (tyre.lateral.d * tyre.referenceLoad.value());
}

/// The left front tyre after a minute at 110 km/h, straight ahead.
TyreState afterMotorway(const Settings& settings) {
    TestCar car(Settings{"driver.speed_kmh=110", "warm_tyres=true", "vehicle.front.camber_deg=0"} + settings);
    car.cruise(60, 110 / 3.6);
    return car.s.tyres[0];
}

double kelvinsOver(const TyreState& tyre, int zone, int other) {
    return (tyre.temperature.zones[zone] - tyre.temperature.zones[other]).value();
}

double treadUsed(const State& s) {
    double used = 0.0;
    for (const TyreState& tyre : s.tyres) {
        used = std::max(used, 1.0 - tyre.durability());
    }
    return used;
}

} // namespace

class FootprintTest : public QObject {
    Q_OBJECT

private slots:
    void sideGripHasABestCamber() {
        for (const char* name : compounds) {
            const auto tyre = load<Tyre>(name);
            const double best = degree.of(tyre.camber.best);
            const double gain = peakGrip(tyre, {}, best) - 1.0;
            QVERIFY(Range(1.5, 3.5).contains(best) && Range(0.015, 0.045).contains(gain));
            CHECK_NEAR(gain, tyre.camber.gain, 1e-4);
            CHECK_NEAR(peakGrip(tyre, {}), 1.0, 1e-4);
            CHECK_BELOW(peakGrip(tyre, {}, best - 0.3), 1.0 + gain);
            CHECK_BELOW(peakGrip(tyre, {}, best + 0.3), 1.0 + gain);
            CHECK_BELOW(peakGrip(tyre, {}, -best), 1.0);
            CHECK_BELOW(peakGrip(tyre, {}, 10.0), 0.92);
            CHECK_BELOW(TyreRig(tyre).peaks(newton(4000), degree(10)).fx.value(),
                        0.92 * 4000 * tyre.longitudinal.d);
        }
    }

    void aBarFromTheOptimumLosesTwoToSevenPercent() {
        for (const char* name : compounds) {
            const auto tyre = load<Tyre>(name);
            for (const double error : {-1.0, 1.0}) {
                CHECK_NEAR(peakGrip(tyre, {.pressure = tyre.pressure.optimum + bar(error)}), 0.955, 0.025);
            }
        }
    }

    void aTenthMoreWidthGainsALittleGrip() {
        for (const char* name : compounds) {
            const auto tyre = load<Tyre>(name);
            CHECK_NEAR(peakGrip(tyre, {.size = TyreSize{1.1 * tyre.referenceWidth}}), 1.014, 0.006);
        }
    }

    void widthCostsWarmUpMassInertiaAndDrag() {
        const Settings cruising{"driver.speed_kmh=110"};
        TestCar stock(cruising);
        TestCar wide(cruising + onBoth("setup.%.size=305/30R17"));
        stock.cruise(60, 110 / 3.6);
        wide.cruise(60, 110 / 3.6);
        CHECK_BELOW(wide.s.tyres[0].temperature.carcass.value() + 1.0,
                    stock.s.tyres[0].temperature.carcass.value());
        CHECK_BELOW(stock.p.unsprungMass + 10.0, wide.p.unsprungMass);
        CHECK_BELOW(lane(wide.p.corners.perInertia, 0), 0.9 * lane(stock.p.corners.perInertia, 0));
        CHECK_BELOW(1.03 * stock.p.drag, wide.p.drag);
    }

    void theThreeTemperaturesReadAsOnARealCar() {
        CHECK_NEAR(kelvinsOver(afterMotorway({}), 0, 2), 0.0, 0.05);
        CHECK_BELOW(1.0, kelvinsOver(afterMotorway({"vehicle.front.camber_deg=-4"}), 0, 2));
        CHECK_BELOW(1.0, kelvinsOver(afterMotorway({"setup.front.cold_bar=3.1"}), 1, 0));
        CHECK_BELOW(1.0, kelvinsOver(afterMotorway({"setup.front.cold_bar=1.5"}), 0, 1));
    }

    void sideForceWorksTheShoulderOnTheOutsideOfTheTurn() {
        const State s = finished(scenarioWith("skidpad", onBoth("vehicle.%.camber_deg=0"))).state();
        const TyreState& inside = s.tyres[0]; // of a left turn
        const TyreState& outside = s.tyres[1];
        CHECK_BELOW(5.0, kelvinsOver(outside, 2, 0));
        CHECK_BELOW(1.0, kelvinsOver(inside, 0, 2));
        QVERIFY(outside.tread[2] < outside.tread[1] && outside.tread[1] < outside.tread[0]);
        QCOMPARE(outside.durability(), outside.tread[2]);
    }

    void aChangeOfWeatherMovesPressureOnlyAsTheCarcassFollows() {
        TestCar car;
        car.p = *compiled("idle", {"weather.air_c=40", "weather.road_c=40"});
        adapt(car.p, car.s);
        CHECK_NEAR(bar.of(car.s.tyres[0].pressure), 2.3, 1e-9);
        car.drive(120, {.brake = 1.0, .gear = 0});
        const double warming = car.s.tyres[0].temperature.carcass.value() / 293.15;
        CHECK_BELOW(1.005, warming);
        CHECK_NEAR(bar.of(car.s.tyres[0].pressure), 3.31325 * warming - 1.01325, 1e-6);
    }

    void aWetStintUsesLessOfEveryCompound() {
        for (const std::string name : compounds) {
            const Settings fitted = onBoth("setup.%.tyre=" + name);
            CHECK_BELOW(
                treadUsed(finished(scenarioWith("hot-lap", fitted + Settings{"weather.wetness=1"})).state()),
                treadUsed(finished(scenarioWith("hot-lap", fitted)).state()));
        }
    }

    void slidingOnGrassWearsAndHeatsLessThanOnAsphalt() {
        const auto slide = [](const Settings& ground) {
            Run run(compiled("hot-lap", ground + Settings{"vehicle.aids.abs=false"}));
            State s = run.state();
            place(run.parameters(), s, {5000.0, 5000.0}, {1.0, 0.0}, 25.0);
            while (s.speed() > 1.0) {
                stepTick(run.parameters(), s, {.brake = 1.0, .clutch = 1.0});
            }
            return s;
        };
        const State grass = slide({});
        const State asphalt = slide({"track.surround.paved=true"});
        CHECK_BELOW(treadUsed(grass), 0.5 * treadUsed(asphalt));
        CHECK_BELOW(grass.tyres[0].temperature.surface().value() + 5.0,
                    asphalt.tyres[0].temperature.surface().value());
    }

    void aLeanTurboKnocksAndLosesAQuarterOfItsPower() {
        const auto peakPower = [](const Engine& engine) {
            double most = 0.0;
            for (int revs = 1000; rpm(revs) <= engine.limiter; revs += 100) {
                most = std::max(most, atThrottle(engine, rpm(revs), 1.0).power().value());
            }
            return most;
        };
        for (const char* name : {"six-turbo", "six-twin-turbo"}) {
            const auto tuned = load<Engine>(name);
            Engine lean = tuned;
            std::ranges::for_each(lean.ecu.afr, [](auto& row) { std::ranges::fill(row, 17.5); });
            CHECK_BELOW(peakPower(lean), 0.75 * peakPower(tuned));
            QCOMPARE(burn(lean, {rpm(3000), 0.2}).knock, 0.0);
            CHECK_BELOW(burn(lean, {rpm(3000), 0.9}).knock, burn(lean, {rpm(3000), 0.9, bar(0.5)}).knock);
        }
    }

    void noBundledMapKnocks() {
        for (const char* name : cars) {
            const Engine engine = load<Vehicle>(name).engine;
            for (int revs = 1000; rpm(revs) <= engine.limiter; revs += 250) {
                for (int pedal = 0; pedal <= 20; ++pedal) {
                    QCOMPARE(burn(engine, atThrottle(engine, rpm(revs), pedal / 20.0).point).knock, 0.0);
                }
            }
        }
    }
};

TEST_CLASS(FootprintTest)
#include "footprint_test.moc"
