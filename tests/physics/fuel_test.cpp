#include "model/analysis/auto_tune.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/dyno.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

Engine withFlatMap(double afr, const std::string& name = "four-atmo") {
    auto engine = load<Engine>(name);
    for (auto& row : engine.ecu.afr) {
        std::ranges::fill(row, afr);
    }
    return engine;
}

double flow(const Engine& engine, double speed, double throttle) {
    return litrePerHour.of(atThrottle(engine, rpm(speed), throttle).volumeFlow());
}

double bsfcAt(const Engine& engine, double speed, double throttle) {
    return gramPerKilowattHour.of(
        atThrottle(engine, rpm(speed), throttle).bsfc().value_or(SpecificConsumption{}));
}

/// Whether the pump drew air, at each step of ten seconds.
std::vector<bool> delivery(const Settings& settings) {
    TestCar car(settings);
    std::vector<bool> starved;
    car.drive(10, {.throttle = 0.5}, [&] { starved.push_back(car.s.powertrain.starved); });
    return starved;
}

} // namespace

class FuelTest : public QObject {
    Q_OBJECT

private slots:
    void fuelIsBrakePowerTimesABsfcOfSpeedAndLoad() {
        const Engine engine = withFlatMap(14.7);
        const EngineReading reading = atThrottle(engine, rpm(2500), 0.6);
        CHECK_WITHIN_PERCENT(reading.fuelFlow.value() * 3.6e6,
                             kilowatt.of(reading.power()) * bsfcAt(engine, 2500, 0.6), 1e-9);
        CHECK_BELOW(1.3 * bsfcAt(engine, 2500, 0.6), bsfcAt(engine, 2500, 0.25));
        CHECK_BELOW(1.1 * bsfcAt(engine, 2500, 0.6), bsfcAt(engine, 7000, 0.6));

        TestCar car({"driver.speed_kmh=100"});
        car.cruise(20, 100 / 3.6);
        const PowertrainState before = car.s.powertrain;
        car.drive(1, car.s.input);
        CHECK_WITHIN_PERCENT(3600 * litre.of(before.fuel - car.s.powertrain.fuel),
                             flow(engine, rpm.of(before.engineSpeed), before.load), 1);
    }

    void heavyThrottleIsEnriched() {
        Engine plain = withFlatMap(14.7);
        plain.ecu.enrichment = 0.0;
        Engine enriched = plain;
        enriched.ecu.enrichment = 0.2;
        QCOMPARE(flow(enriched, 4000, 0.6), flow(plain, 4000, 0.6));
        CHECK_WITHIN_PERCENT(flow(enriched, 4000, 1.0), 1.2 * flow(plain, 4000, 1.0), 1e-9);
    }

    void idleLightLoadAndCoastingHaveBaselinesAndAStoppedEngineHasNone() {
        const Settings baselines{"vehicle.engine.ecu.baseline.idle_l_per_h=0.9",
                                 "vehicle.engine.ecu.baseline.light_load_l_per_h=1.5",
                                 "vehicle.engine.ecu.baseline.coast_l_per_h=0.3"};
        const auto litresAnHour = [&](const Settings& start, const Input& input) {
            TestCar car(baselines + start);
            car.drive(2, input);
            const Volume before = car.s.powertrain.fuel;
            car.drive(1, input);
            return 3600 * litre.of(before - car.s.powertrain.fuel);
        };
        CHECK_NEAR(litresAnHour({}, {.gear = 0}), 0.9, 1e-6);
        CHECK_NEAR(litresAnHour({"driver.speed_kmh=100"}, {.throttle = 0.04}), 1.5, 1e-6);
        CHECK_NEAR(litresAnHour({"driver.speed_kmh=100"}, {}), 0.3, 1e-6);
        QCOMPARE(litresAnHour({"driver.speed_kmh=100"}, {.throttle = 1.0, .ignition = false}), 0.0);
    }

    void fuelGoesInverselyWithTheCell() {
        for (const auto& [speed, throttle] :
             {std::pair(750.0, 0.1), {3000.0, 0.0}, {3000.0, 0.4}, {6000.0, 1.0}}) {
            CHECK_WITHIN_PERCENT(flow(withFlatMap(12), speed, throttle),
                                 flow(withFlatMap(16), speed, throttle) * 16 / 12, 1e-9);
        }
    }

    void theMapIsInterpolatedAndFarCellsChangeNothing() {
        Engine engine = withFlatMap(14);
        const Engine flat = engine;
        engine.ecu.afr[3][4] = 12; // 40% at 2,850 rpm
        CHECK_NEAR(atThrottle(engine, rpm(2850), 0.4).afr, 12.0, 1e-9);
        CHECK_NEAR(atThrottle(engine, rpm((2850 + 3500) / 2.0), 0.425).afr, 14 - 2 * 0.5 * 0.75, 1e-9);
        QCOMPARE(flow(engine, 3600, 0.4), flow(flat, 3600, 0.4));
        QCOMPARE(flow(engine, 2850, 0.55), flow(flat, 2850, 0.55));
    }

    void torqueIsBestALittleRichAndTooLeanMisfires() {
        const auto torque = [](double afr) {
            return atThrottle(withFlatMap(afr), rpm(4000), 1.0).torque.value();
        };
        CHECK_NEAR(torque(0.87 * 14.7), 205.0, 1e-9);
        QVERIFY(torque(10) < torque(11.5) && torque(11.5) < torque(12.8) && torque(12.8) > torque(14.7) &&
                torque(14.7) > torque(17));
        QCOMPARE(burn(withFlatMap(17), {rpm(4000), 1.0}).misfire, 0.0);
        CHECK_BELOW(0.5, burn(withFlatMap(22), {rpm(4000), 1.0}).misfire);
        CHECK_BELOW(torque(25), 0.0);

        const auto cruising = [](double afr) {
            return atTorque(withFlatMap(afr), rpm(2500), newtonMetre(50)).fuelFlow.value();
        };
        CHECK_BELOW(cruising(16.5), cruising(14.7));
        CHECK_BELOW(cruising(14.7), cruising(20.5));
    }

    void boostOutputAndRevRangeEachMoveTheTune() {
        const auto stock = load<Engine>("four-atmo");
        const Ecu base = autoTuned(stock);
        Engine boosted = stock;
        boosted.turbo.boost = bar(0.8);
        Engine stronger = stock;
        for (TorquePoint& point : stronger.torqueCurve) {
            point.torque *= 1.5;
        }
        Engine revvier = stock;
        revvier.limiter = rpm(9000);
        for (const Engine& engine : {boosted, stronger, revvier}) {
            const Ecu moved = autoTuned(engine);
            QVERIFY(moved.afr != base.afr && moved.enrichment > base.enrichment);
            QVERIFY(moved.baseline.idle > base.baseline.idle &&
                    moved.baseline.lightLoad > base.baseline.lightLoad &&
                    moved.baseline.coast > base.baseline.coast);
        }
        QCOMPARE(rpm.of(defaultMap(revvier).speeds.back().speed), 9000.0);
        QCOMPARE(defaultMap(boosted).loadUnit, Ecu::LoadUnit::Kilopascal);
    }

    void theTuneKeepsTheUsersCells() {
        auto engine = load<Engine>("four-atmo");
        const double neighbour = engine.ecu.afr[9][10];
        engine.ecu.afr[9][11] = 13.33;
        for (const double boost : {0.5, 1.0}) {
            engine.turbo.boost = bar(boost);
            engine.ecu = autoTuned(engine);
            QVERIFY(engine.ecu.afr[9][11] == 13.33 && engine.ecu.afr[9][10] < neighbour);
        }
        engine.ecu.tunedAfr.clear(); // a map from elsewhere is all the user's
        engine.turbo.boost = {};
        QVERIFY(autoTuned(engine).afr == engine.ecu.afr);
    }

    void bundledMapsAreTheAutomaticTune() {
        for (const std::string car : cars) {
            const Engine engine = load<Vehicle>(car).engine;
            QVERIFY2(identical(defaultMap(engine), engine.ecu), engine.name.c_str());
        }
    }

    void aTurboSpoolsWithLagAndRaisesTorqueLoadAndFuel() {
        TestCar car({"vehicle=coupe", "driver.speed_kmh=150"});
        const Input flatOut{
            .throttle = 1.0, .gear = car.s.powertrain.gear, .shifting = Input::Shifting::Manual};
        car.drive(0.03, flatOut);
        const PowertrainState early = car.s.powertrain;
        car.drive(0.43, flatOut);
        CHECK_WITHIN_PERCENT(bar.of(car.s.powertrain.boost), 0.8 * (1 - std::exp(-1.0)), 3);
        car.drive(2, flatOut);
        const PowertrainState late = car.s.powertrain;
        QVERIFY(late.torque > 1.5 * early.torque && late.manifold > 1.6 * early.manifold &&
                late.fuelFlow > 1.6 * early.fuelFlow);
    }

    void fuelWeighsAtTheTank() {
        const TestCar empty({"setup.fuel_l=0"});
        TestCar full({"setup.fuel_l=45", "rates.fuel=1000"});
        CHECK_NEAR(full.s.loading.mass - empty.s.loading.mass, 45 * 0.745, 1e-9);
        CHECK_WITHIN_PERCENT(2 * lane(full.s.wheels.load - empty.s.wheels.load, 2),
                             45 * 0.745 * 9.80665 * 1.95 / 2.31, 0.1);
        full.drive(400, {.gear = 0});
        CHECK_NEAR(full.s.loading.mass, empty.s.loading.mass, 1e-9);
        CHECK_NEAR(lane(full.s.wheels.load, 2), lane(empty.s.wheels.load, 2), 0.1);
    }

    void aLargerTankAddsCapacityAndHardwareButNoFuel() {
        Run run = finished(scenarioWith("hot-lap", {"laps=1"}));
        const State before = run.state();
        run.edit(std::make_shared<const Parameters>(compile(scenarioWith("hot-lap", {"setup.tank_l=80"}))));
        QVERIFY(run.state().powertrain.fuel == before.powertrain.fuel && run.parameters().tank == litre(80));
        CHECK_NEAR(run.state().loading.mass - before.loading.mass, 35 * 0.2, 1e-9);

        CHECK_CONTAINS(refusal([&] {
                           run.edit(std::make_shared<const Parameters>(
                               compile(scenarioWith("hot-lap", {"setup.tank_l=20", "setup.fuel_l=10"}))));
                       }),
                       "of fuel on board is more than the tank holds, 20 L");
        QVERIFY(run.state().powertrain.fuel == before.powertrain.fuel && run.parameters().tank == litre(80));
        CHECK_CONTAINS(refusal([] { scenarioWith("hot-lap", {"setup.tank_l=20"}); }),
                       "more than the tank holds");
    }

    void nearEmptyItSputtersRepeatably() {
        const std::vector<bool> low = delivery({"setup.fuel_l=0.3"});
        CHECK_NEAR(static_cast<double>(std::ranges::count(low, true)) / static_cast<double>(low.size()), 0.35,
                   0.2);
        QVERIFY(low == delivery({"setup.fuel_l=0.3"}));
        QVERIFY(low != delivery({"setup.fuel_l=0.3", "seed=2"}));
        QCOMPARE(std::ranges::count(delivery({"setup.fuel_l=2"}), true), 0);
    }

    void atZeroItStopsUntilItIsRefuelled() {
        Run run = atStation({"setup.fuel_l=0.05"});
        stand(run, 600, true);
        QVERIFY(run.state().powertrain.fuel == Volume{} && !run.state().powertrain.running &&
                run.state().powertrain.engineSpeed == AngularSpeed{});
        QCOMPARE(run.record().events.size(), 2);
        QVERIFY(run.record().events[0].key() == "sputter" && run.record().events[1].key() == "out_of_fuel");
        stand(run, 0.1);
        run.buyFuel(litre(5));
        stand(run, 4);
        stand(run, 3, true);
        CHECK_NEAR(rpm.of(run.state().powertrain.engineSpeed), 750.0, 10.0);
    }
};

TEST_CLASS(FuelTest)
#include "fuel_test.moc"
