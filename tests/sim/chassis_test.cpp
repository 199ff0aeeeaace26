#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

TestCar inSteadyTurn(const Settings& settings) {
    TestCar car(Settings{"driver.speed_kmh=60"} + settings);
    car.cruise(6, 60 / 3.6, {.steer = 0.08});
    return car;
}

} // namespace

class ChassisTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedBodyBouncesAtItsNaturalFrequency() {
        TestCar car(onBoth("vehicle.%.bump_ns_per_m=100") + onBoth("vehicle.%.rebound_ns_per_m=100"));
        car.s.body.heave += 0.02;
        std::vector<double> tops;
        double rate = 0.0;
        car.drive(4, {.gear = 0}, [&] {
            if (std::exchange(rate, car.s.body.heaveRate) > 0.0 && rate <= 0.0) {
                tops.push_back(car.s.time);
            }
        });
        const double ride =
            2.0 / (1 / 28e3 + 1 / 258e3) + 2.0 / (1 / 26e3 + 1 / 258e3); // springs in series with tyres
        CHECK_WITHIN_PERCENT((tops[3] - tops[0]) / 3,
                             2 * std::numbers::pi * std::sqrt((1247.4 - 4 * 32) / ride), 3);
    }

    void dampersSettleItAndStopsCatchIt() {
        const auto deepest = [](const Settings& settings) {
            TestCar car(settings);
            const double rest = car.s.body.heave;
            car.s.body.heaveRate = -2.5;
            double travel = 0.0;
            car.drive(4, {.gear = 0}, [&] { travel = std::max(travel, largest(car.s.wheels.travel)); });
            return std::pair(travel, car.s.body.heave - rest);
        };
        CHECK_NEAR(deepest({}).second, 0.0, 1e-4);
        CHECK_BELOW(deepest({}).first + 0.01, deepest(onBoth("vehicle.%.bump_travel_mm=300")).first);
    }

    void anAntiRollBarCutsRollAndTakesTheTransfer() {
        const TestCar soft = inSteadyTurn({"vehicle.front.anti_roll_n_per_mm=0"});
        const TestCar stiff = inSteadyTurn({"vehicle.front.anti_roll_n_per_mm=80"});
        CHECK_BELOW(stiff.s.body.roll, 0.7 * soft.s.body.roll);
        CHECK_BELOW(lane(stiff.s.wheels.load, 0), lane(soft.s.wheels.load, 0) - 200.0);
    }

    void ackermannPointsBothWheelsRoundOneCentre() {
        TestCar car({"vehicle.steering.ackermann=1"});
        car.drive(0.01, {.steer = 0.7});
        const Lanes cotangent = car.s.wheels.steerCos / car.s.wheels.steerSin;
        CHECK_NEAR(lane(cotangent, 1) - lane(cotangent, 0), 1.495 / 2.31, 1e-5);
    }

    void anInsideWheelCanLift() {
        TestCar car(onBoth("setup.%.tyre=slick") + Settings{"warm_tyres=true", "driver.speed_kmh=80",
                                                            "vehicle.front.anti_roll_n_per_mm=150",
                                                            "vehicle.body.centre_height_m=0.55"});
        car.cruise(4, 22, {.steer = 0.12});
        QCOMPARE(lane(car.s.wheels.load, 0), 0.0);
        CHECK_BELOW(0.0, lane(car.s.wheels.height, 0));
    }

    void aTallCarOnSlicksRollsOverAndThatEndsTheRun() {
        Run run(std::make_shared<const Parameters>(compile(
            scenarioWith("idle", onBoth("setup.%.tyre=slick") +
                                     Settings{"driver.speed_kmh=100", "vehicle.body.centre_height_m=1.1"}))));
        for (int tick = 0; tick < 500; ++tick) {
            run.advance({.steer = 0.3});
        }
        QCOMPARE(run.record().ending, Ending::RolledOver);
    }

    void theGroundTiltsAndGripsLessOffTheTrack() {
        TestCar rolling(onBoth("setup.%.tyre.rolling.resistance=0") +
                        Settings{"ground.slope_deg=10", "ground.uphill_heading_deg=180"});
        rolling.drive(2, {.gear = 0});
        CHECK_WITHIN_PERCENT(
            rolling.s.body.velocity.x,
            2 * 9.80665 * std::sin(degree.toSi(10)) * 1247.4 / (1247.4 + 4 * 0.95 / squared(0.304)), 1);

        TestCar car(idealTyres() + Settings{"driver.task=laps", "track=fellside"});
        const Path::Node& start = car.p.course->centre[0];
        car.s.body.position = start.position + 6.0 * leftOf(start.tangent); // astride the left edge
        car.drive(0.02, {.gear = 0});
        CHECK_NEAR(lane(car.s.contact.grip, 0), 0.55, 1e-6);
        CHECK_NEAR(lane(car.s.contact.grip, 1), 1.0, 1e-6);
        CHECK_NEAR(car.s.lap.offTrackTime, 0.02, 1e-9);
    }

    void parkedIsStill() {
        for (const std::string name : cars) {
            for (const double steer : {0.0, 1.0}) {
                TestCar car({"vehicle=" + name});
                double fastest = 0.0;
                car.drive(60, {.steer = steer}, [&] { fastest = std::max(fastest, car.s.speed()); });
                CHECK_BELOW(fastest, 0.001);
                for (const TyreState& tyre : car.s.tyres) {
                    CHECK_NEAR(tyre.durability(), 1.0, 1e-9);
                    CHECK_NEAR(celsius.of(tyre.temperature.surface()), 20.0, 1e-6);
                }
            }
        }
    }

    void brakedOnASlopeItStaysPut() {
        for (int heading = 0; heading < 360; heading += 45) {
            TestCar car({"ground.slope_deg=15", "ground.uphill_heading_deg=" + std::to_string(heading)});
            const Input braked{.steer = heading == 135 ? 0.5 : 0.0, .brake = 1.0};
            const Vec2 parked = car.s.body.position;
            car.drive(10, braked);
            const Vec2 settled = car.s.body.position;
            car.drive(60, braked);
            CHECK_BELOW(norm(settled - parked), 0.03);
            CHECK_BELOW(norm(car.s.body.position - settled), 0.001);
        }
    }

    void lockedWheelsStopWithoutReversingOrChattering() {
        TestCar car({"driver.speed_kmh=100", "vehicle.aids.abs=false", "vehicle.brakes.torque_nm=20000"});
        const Input locked{.brake = 1.0, .clutch = 1.0};
        car.drive(0.3, locked);
        double furthest = 0.0;
        int reversals = 0;
        double pushing = -1.0;
        bool turned = false;
        car.drive(8, locked, [&] {
            furthest = std::max(furthest, car.s.body.position.x);
            turned = turned || any(car.s.wheels.spin != allLanes(0));
            if (pushing * sum(car.s.wheels.fx) < -50.0) {
                pushing = -pushing;
                ++reversals;
            }
        });
        QVERIFY(!turned);
        CHECK_BELOW(furthest - car.s.body.position.x, 0.005); // the carcass unwinding
        CHECK_BELOW(reversals, 2);
        CHECK_BELOW(car.s.speed(), 1e-4);
    }
};

TEST_CLASS(ChassisTest)
#include "chassis_test.moc"
