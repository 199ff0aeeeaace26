#include "model/analysis/tyre_rig.h"
#include "model/physics/grip.h"
#include "model/physics/pressure.h"
#include "model/physics/wear.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double storedHeat(const TestCar& car) {
    double joules = 0.0;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Tyre& tyre = car.p.fitment(wheel).tyre;
        const TyreTemperatures& t = car.s.tyres[wheel].temperature;
        joules += thermalScale(tyre, car.p.size(wheel)) *
                  (tyre.thermal.surfaceCapacity * (t.surface() - celsius(20)) +
                   tyre.thermal.carcassCapacity * (t.carcass - celsius(20)))
                      .value();
    }
    return joules;
}

double surface(const State& s, int wheel) {
    return celsius.of(s.tyres[wheel].temperature.surface());
}

TestCar afterCoasting(const Settings& settings) {
    TestCar car(Settings{"driver.speed_kmh=100"} + settings);
    car.drive(20, {.gear = 0});
    return car;
}

} // namespace

class HeatAndPressureTest : public QObject {
    Q_OBJECT

private slots:
    void slidingHeatsTheSurfaceAndFlexingTheCarcass() {
        TestCar sliding({"driver.speed_kmh=100", "vehicle.aids.abs=false"});
        sliding.drive(2, {.brake = 1.0, .clutch = 1.0});
        CHECK_BELOW(celsius.of(sliding.s.tyres[0].temperature.carcass) + 15.0, surface(sliding.s, 0));
        const TestCar rolling = afterCoasting({});
        CHECK_BELOW(surface(rolling.s, 0) + 1.0, celsius.of(rolling.s.tyres[0].temperature.carcass));
    }

    void airRoadAndWaterEachCool() {
        const Settings insulated = Settings{"warm_tyres=true"} +
                                   onBoth("setup.%.tyre.thermal.surface_to_carcass_w_per_k=0") +
                                   onBoth("setup.%.tyre.thermal.surface_to_air_w_per_k=0") +
                                   onBoth("setup.%.tyre.thermal.road_w_per_m2k=0");
        const auto after = [&](const Settings& path) {
            TestCar car(insulated + path);
            car.drive(20, {.gear = 0});
            return surface(car.s, 0);
        };
        CHECK_NEAR(after({}), 60.0, 1e-6);
        // Newton's law of cooling; the tyre's size cancels.
        CHECK_NEAR(after({"setup.front.tyre.thermal.surface_to_air_w_per_k=22"}),
                   20 + 40 * std::exp(-22.0 * 20 / 1100), 0.02);
        CHECK_NEAR(after({"weather.wetness=0.5"}), 20 + 40 * std::exp(-60.0 * 20 / 1100), 0.02);
        CHECK_BELOW(after({"setup.front.tyre.thermal.road_w_per_m2k=600"}), 56.0);
    }

    void heatGainedNeverExceedsTheEnergyLost() {
        Settings lossless{"driver.speed_kmh=120", "vehicle.aids.abs=false", "vehicle.body.drag_area_m2=0"};
        for (const std::string field : {"slip_heat_share=1", "flex_heat_share=1", "surface_to_air_w_per_k=0",
                                        "carcass_to_air_w_per_k=0", "road_w_per_m2k=0", "ablation_c=600"}) {
            lossless = lossless + onBoth("setup.%.tyre.thermal." + field);
        }
        TestCar car(lossless);
        const double kinetic = 0.5 * car.s.loading.mass * squared(car.s.speed()) +
                               0.5 * sum(squared(car.s.wheels.spin) / car.p.corners.perInertia);
        car.drive(2, {.steer = 0.3, .gear = 0});
        car.drive(6, {.steer = 0.3, .brake = 1.0, .gear = 0});
        CHECK_BELOW(storedHeat(car), kinetic);
        CHECK_BELOW(0.85 * kinetic, storedHeat(car));
    }

    void gripFollowsATemperatureWindow() {
        const Tyre tyre;
        QCOMPARE(gripAtTemperature(tyre, celsius(60)), 1.0);
        CHECK_NEAR(gripAtTemperature(tyre, celsius(15)), 1.0 - 0.12 / 2, 1e-12);
        CHECK_NEAR(gripAtTemperature(tyre, celsius(105)), 1.0 - 0.25 / 2, 1e-12);
    }

    void streetReachesItsWindowFirstAndSlickLast() {
        std::map<std::string, double> reachedAt;
        for (const std::string name : compounds) {
            const Scenario scenario =
                scenarioWith("stint", onBoth("setup.%.tyre=" + name) + Settings{"laps=3"});
            finished(scenario, [&](const State& s) {
                if (gripAtTemperature(scenario.setup.front.tyre, s.tyres[0].temperature.surface()) > 0.98) {
                    reachedAt.emplace(name, s.time);
                }
            });
        }
        QCOMPARE(reachedAt.size(), compounds.size());
        for (const char* between : {"used", "sport", "semi-slick"}) {
            QVERIFY(reachedAt["street"] <= reachedAt[between]);
            CHECK_BELOW(reachedAt[between], reachedAt["slick"]);
        }
    }

    void rollingResistanceOpposesMotionBothWays() {
        for (const double direction : {1.0, -1.0}) {
            TestCar car(onBoth("setup.%.tyre.rolling.resistance=0.02") + onBoth("setup.%.cold_bar=2.6") +
                        onBoth("vehicle.%.wheel_inertia_kgm2=0.3") + Settings{"vehicle.body.drag_area_m2=0"});
            car.s.body.velocity.x = 2.0 * direction;
            car.s.wheels.spin = allLanes(2.0 * direction) / car.s.wheels.rollingRadius;
            car.drive(5, {.gear = 0});
            CHECK_WITHIN_PERCENT(2.0 - direction * car.s.body.velocity.x, 5 * 0.02 * 9.80665, 3);
        }
    }

    void bundledPressuresAndWetFiguresAreAsStated() {
        using Row = std::tuple<const char*, double, double, double>;
        for (const auto& [name, wet, cold, optimum] :
             {Row{"street", 1.0, 2.3, 2.6}, {"semi-slick", 2.2, 1.85, 2.2}, {"slick", 3.5, 1.7, 2.1}}) {
            const auto tyre = load<Tyre>(name);
            QCOMPARE(tyre.wetSensitivity, wet);
            QCOMPARE(bar.of(tyre.pressure.cold), cold);
            QCOMPARE(bar.of(tyre.pressure.optimum), optimum);
        }
    }

    void pressureFollowsTheGasLawUpToTheMaximum() {
        const Tyre tyre;
        CHECK_NEAR(bar.of(livePressure(tyre, bar(2.3), celsius(20), celsius(46.5))), 2.6, 0.001);
        QCOMPARE(bar.of(livePressure(tyre, bar(2.3), celsius(20), celsius(300))), 3.5);
        const TestCar car = afterCoasting({"setup.front.cold_bar=2", "setup.rear.cold_bar=2.8"});
        CHECK_NEAR(bar.of(car.s.tyres[0].pressure),
                   3.01325 * car.s.tyres[0].temperature.carcass.value() / 293.15 - 1.01325, 1e-9);
        CHECK_NEAR(bar.of(car.s.tyres[3].pressure),
                   3.81325 * car.s.tyres[3].temperature.carcass.value() / 293.15 - 1.01325, 1e-9);
    }

    void patchLengthIsLoadOverPressureAndWidth() {
        CHECK_NEAR(millimetre.of(TyreRig(Tyre{}, {.pressure = bar(2.3)}).patchLength(newton(4000))), 77.3,
                   0.05);
    }

    void lowPressureDragsHeatsAndSoftens() {
        const TestCar soft = afterCoasting(onBoth("setup.%.cold_bar=1.2"));
        const TestCar hard = afterCoasting(onBoth("setup.%.cold_bar=3.2"));
        CHECK_BELOW(soft.s.speed() + 0.5, hard.s.speed());
        CHECK_BELOW(1.3 * storedHeat(hard), storedHeat(soft));
        CHECK_BELOW(lane(hard.s.contact.patchPerLoad, 0), 0.5 * lane(soft.s.contact.patchPerLoad, 0));
        CHECK_BELOW(1.5 * lane(soft.s.contact.stiffness, 0), lane(hard.s.contact.stiffness, 0));
        const double growth = lane(hard.s.wheels.rollingRadius / soft.s.wheels.rollingRadius, 0) - 1.0;
        QVERIFY(growth > 0.001 && growth < 0.02);
    }

    void pressureActsOnlyThroughTheFootprintAndWearsLeastAtTheOptimum() {
        Tyre tyre;
        tyre.pressure.crowning = 0.0;
        const auto wearAt = [&](double pressure) {
            return durabilityUsed(tyre, metre(100), bar(pressure), celsius(60));
        };
        for (const double pressure : {1.0, 2.55, 2.65, 3.4}) {
            const TyreRig rig(tyre, {.pressure = bar(pressure)});
            CHECK_NEAR(rig.forces(newton(4000), 0.0, rig.peaks(newton(4000)).slipAngle).fy.value(), -4600.0,
                       1e-6);
            CHECK_BELOW(wearAt(2.6), wearAt(pressure));
        }
        CHECK_NEAR(lane(TestCar(onBoth("setup.%.cold_bar=1")).s.contact.grip, 0),
                   lane(TestCar(onBoth("setup.%.cold_bar=3")).s.contact.grip, 0), 1e-7);
    }
};

TEST_CLASS(HeatAndPressureTest)
#include "heat_and_pressure_test.moc"
