#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double revs(const TestCar& car) {
    return rpm.of(car.s.powertrain.engineSpeed);
}

/// How much faster the inside rear wheel turns than the outside, powering out of a tight left turn.
double insideSpin(const std::string& differential) {
    TestCar car({"driver.speed_kmh=25", "vehicle.aids.traction_control=false",
                 "vehicle.rear.differential.type=" + differential});
    car.drive(0.9, {.steer = 0.5, .throttle = 1.0, .shifting = Input::Shifting::Manual});
    return lane(car.s.wheels.spin, 2) - lane(car.s.wheels.spin, 3);
}

double slipRatio(const TestCar& car, int wheel) {
    return lane(car.s.wheels.slipX * car.s.wheels.peakSlipX, wheel);
}

} // namespace

class PowertrainTest : public QObject {
    Q_OBJECT

private slots:
    void theEngineIdlesRevsToItsLimiterStopsAndStarts() {
        TestCar car;
        car.drive(3, {.gear = 0});
        CHECK_NEAR(revs(car), 750.0, 5.0);
        car.drive(3, {.throttle = 1.0, .gear = 0});
        CHECK_NEAR(revs(car), 7500.0, 30.0);
        car.drive(10, {.gear = 0, .ignition = false});
        QVERIFY(revs(car) == 0.0 && !car.s.powertrain.running);
        car.drive(4, {.gear = 0});
        CHECK_NEAR(revs(car), 750.0, 5.0);
    }

    void accelerationFollowsTheTorqueCurveThroughTheGears() {
        TestCar car(onBoth("setup.%.tyre.rolling.resistance=0") +
                    Settings{"driver.speed_kmh=60", "vehicle.body.drag_area_m2=0"});
        while (car.s.time < 2.0 || revs(car) < 4000.0) {
            car.drive(0.001, {.throttle = 1.0, .gear = 4, .shifting = Input::Shifting::Manual});
        }
        const double ratio = 1.594 * 2.87 / 0.304;
        const double effectiveMass = 1247.4 + 4 * 0.95 / squared(0.304) + 0.93 * 0.13 * ratio * ratio;
        CHECK_WITHIN_PERCENT(car.s.body.acceleration.x, 205 * ratio * 0.93 / effectiveMass, 1);
    }

    void theClutchPedalFreesTheEngine() {
        TestCar car;
        car.drive(2, {.throttle = 1.0, .clutch = 1.0});
        QVERIFY(car.s.speed() < 1e-3 && revs(car) > 7000.0);
    }

    void anAutomaticShiftsAndAManualWaits() {
        TestCar automatic;
        automatic.drive(15, {.throttle = 1.0});
        QVERIFY(automatic.s.powertrain.gear >= 3);
        automatic.drive(8, {.brake = 0.5});
        QVERIFY(automatic.s.powertrain.gear == 1 && automatic.s.powertrain.running &&
                automatic.s.speed() < 1e-3);

        TestCar manual({"vehicle.gearbox.automatic=false"});
        manual.drive(15, {.throttle = 1.0});
        CHECK_WITHIN_PERCENT(manual.s.speed(), rpm.toSi(7500) / (5.087 * 2.87) * 0.304, 1.5);
    }

    void reverseGoesBackwards() {
        TestCar car;
        car.drive(3, {.throttle = 0.5, .gear = -1});
        CHECK_BELOW(car.s.body.velocity.x, -3.0);
    }

    void torqueGoesToTheDrivenAxles() {
        for (const auto& [drive, share] :
             {std::pair<std::string, double>("front", 1.0), {"rear", 0.0}, {"all", 0.35}}) {
            TestCar car({"vehicle.driveline.drive=" + drive, "driver.speed_kmh=50"});
            car.drive(2, {.throttle = 1.0, .gear = 3, .shifting = Input::Shifting::Manual});
            CHECK_NEAR(2.0 * lane(car.s.wheels.fx, 0) / sum(car.s.wheels.fx), share, 0.05);
        }
    }

    void differentialsHoldTheInsideWheelByDegrees() {
        CHECK_NEAR(insideSpin("locked"), 0.0, 0.05);
        CHECK_BELOW(5.0, insideSpin("open"));
        CHECK_BELOW(insideSpin("limited-slip"), 0.5 * insideSpin("open"));
    }

    void brakesFollowTheirBiasAndTheHandbrakeLocksTheRear() {
        TestCar car({"driver.speed_kmh=100", "vehicle.brakes.front_bias=0.6"});
        car.drive(1, {.brake = 0.3, .gear = 0});
        CHECK_NEAR(2.0 * lane(car.s.wheels.fx, 0) / sum(car.s.wheels.fx), 0.6, 0.01);
        car.drive(1, {.handbrake = 1.0, .gear = 0});
        QVERIFY(lane(car.s.wheels.spin, 2) == 0.0 && lane(car.s.wheels.spin, 0) > 30.0);
    }

    void absAndTractionControlAreOptionalAndWork() {
        for (const bool on : {true, false}) {
            const std::string flag = on ? "true" : "false";
            TestCar braking({"driver.speed_kmh=100", "weather.wetness=1", "vehicle.aids.abs=" + flag});
            braking.drive(1, {.brake = 1.0, .gear = 0});
            CHECK_NEAR(slipRatio(braking, 0), on ? -0.11 : -1.0, 0.02);
            TestCar launching(
                {"vehicle=muscle", "weather.wetness=1", "vehicle.aids.traction_control=" + flag});
            launching.drive(2, {.throttle = 1.0});
            QVERIFY(on ? slipRatio(launching, 2) < 0.2 : slipRatio(launching, 2) > 0.8);
        }
    }

    void theBundledCarsAreWhatTheySay() {
        using Row =
            std::tuple<std::string, double, double, double, double>; // hp, lb, axle, rpm per mph in top
        for (const auto& [name, hp, weight, axle, nv] :
             {Row{"roadster", 181, 2750, 2.87, 40.9}, {"muscle", 460, 4000, 3.55, 29.0}}) {
            const TestCar car({"vehicle=" + name});
            const Vehicle& vehicle = car.p.vehicle();
            const auto power = [](const TorquePoint& point) { return (point.speed * point.torque).value(); };
            CHECK_WITHIN_PERCENT(power(std::ranges::max(vehicle.engine.torqueCurve, {}, power)) / 745.7, hp,
                                 0.5);
            CHECK_WITHIN_PERCENT(pound.fromSi(car.s.loading.mass), weight, 0.1);
            QCOMPARE(vehicle.gearbox.finalDrive, axle);
            QCOMPARE(vehicle.gearbox.gears.size(), 6);
            CHECK_WITHIN_PERCENT(rpm.fromSi(0.44704 * axle * vehicle.gearbox.gears.back().ratio /
                                            lane(car.s.wheels.rollingRadius, 2)),
                                 nv, 2);
        }
        QCOMPARE(scenarioWith("hot-lap").vehicle.name, "roadster");
        QCOMPARE(load<Vehicle>("hatch").driveline.drive, Vehicle::Drive::Front);
        const auto coupe = load<Vehicle>("coupe");
        QVERIFY(coupe.driveline.drive == Vehicle::Drive::Rear && coupe.engine.turbo.boost > Pressure{});
        const auto gt = load<Vehicle>("gt");
        QVERIFY(gt.driveline.drive == Vehicle::Drive::All && gt.rear.size.width > gt.front.size.width);
    }
};

TEST_CLASS(PowertrainTest)
#include "powertrain_test.moc"
