#include "model/sim/car/pose.h"
#include "model/sim/driver/autopilot.h"
#include "model/sim/driver/technique.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;

namespace {

constexpr double earthGravity = 9.80665;

/// A car with no drag or rolling resistance, rolling along x from `start` on ground of this height.
TestCar rollingOn(const std::function<double(Vec2)>& height, Vec2 start, double speed) {
    TestCar car(idealTyres() + onBoth("setup.%.tyre.rolling.resistance=0") + onBoth("vehicle.%.toe_deg=0") +
                onBoth("vehicle.%.downforce_area_m2=0") + Settings{"vehicle.body.drag_area_m2=0"});
    car.p.terrain = [height](Vec3 at) {
        const auto slope = [&](Vec2 way) {
            return (height(at.plan() + 1e-3 * way) - height(at.plan() - 1e-3 * way)) / 2e-3;
        };
        return GroundPoint{height(at.plan()), direction(Vec3{-slope({1, 0}), -slope({0, 1}), 1.0})};
    };
    place(car.p, car.s, start, {1.0, 0.0}, speed);
    return car;
}

void coastTo(TestCar& car, double x, const std::function<void()>& afterStep = {}) {
    while (car.s.body.position.x < x && car.s.time < 60.0) {
        car.drive(car.p.tick, {.gear = 0}, afterStep);
    }
}

/// Level, then down by `drop` along half a cosine wave, then level again.
std::function<double(Vec2)> stepDown(double drop, double length) {
    return [=](Vec2 at) {
        return 0.5 * drop * (std::cos(std::numbers::pi * std::clamp(at.x / length, 0.0, 1.0)) - 1.0);
    };
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void levelTerrainIsTheSameAsNone() {
        TestCar raised = rollingOn([](Vec2) { return 700.0; }, {}, 20.0);
        TestCar plain = raised;
        plain.p.terrain = {};
        place(plain.p, plain.s, {}, {1.0, 0.0}, 20.0);
        for (TestCar* car : {&raised, &plain}) {
            car->drive(5, {.steer = 0.05, .throttle = 0.4});
        }
        CHECK_BELOW(norm(centreOfMass(raised.s) - centreOfMass(plain.s) - Vec3{0, 0, 700}), 0.02);
    }

    void aCrestUnloadsTheCarAndADipLoadsIt() {
        for (const double radius : {200.0, -200.0}) {
            TestCar car =
                rollingOn([&](Vec2 at) { return -at.x * at.x / (2.0 * radius); }, {-60.0, 0.0}, 28.0);
            coastTo(car, 0.0);
            CHECK_WITHIN_PERCENT(sum(car.s.wheels.load),
                                 car.s.loading.mass * (earthGravity - squared(car.s.speed()) / radius), 3);
        }
    }

    /// The wheels' spin holds energy too, which counts as more mass.
    void aClimbCostsItsHeight() {
        TestCar car = rollingOn(stepDown(-20.0, 200.0), {-20.0, 0.0}, 30.0);
        const double turning = sum(1.0F / (car.p.corners.perInertia * squared(car.s.wheels.rollingRadius)));
        coastTo(car, 230.0);
        CHECK_WITHIN_PERCENT(0.5 * (car.s.loading.mass + turning) * (900.0 - squared(car.s.speed())),
                             car.s.loading.mass * earthGravity * 20.0, 1);
    }

    void aSharpCrestLaunchesTheCarAndItLands() {
        TestCar car = rollingOn(stepDown(2.0, 16.0), {-20.0, 0.0}, 22.0);
        std::vector<double> heights;
        coastTo(car, 120.0, [&] {
            if (car.s.untilTick == 0 && sum(car.s.wheels.load) == 0.0) {
                heights.push_back(centreOfMass(car.s).z);
            }
        });
        QVERIFY(heights.size() > 40);
        CHECK_WITHIN_PERCENT((heights[40] - 2.0 * heights[30] + heights[20]) / squared(10 * car.p.tick),
                             -earthGravity, 5);
        QVERIFY(!isOverturned(car.s.body));
        CHECK_NEAR(centreOfMass(car.s).z, car.s.loading.centreHeight - 2.0, 0.03);
    }

    void aBankedCircleNeedsNoSideForceAtItsOwnSpeed() {
        constexpr double radius = 100.0;
        const double bank = unit::degree(45).value(); // further from level than a car can lean and come back
        const double speed = std::sqrt(earthGravity * radius * std::tan(bank));
        TestCar car =
            rollingOn([&](Vec2 at) { return (norm(at) - radius) * std::tan(bank); }, {0.0, -radius}, speed);
        autopilot(car.p, car.s); // it judges the grip
        while (car.s.time < 25.0) {
            const Vec2 at = car.s.body.position;
            Input input{.steer = steerAlong(car.p, car.s, leftOf(direction(at)), radius - norm(at),
                                            std::cos(bank) / radius)};
            pressPedals(car.p, car.s, speed - car.s.speed(), input);
            stepTick(car.p, car.s, input);
        }
        const double weight = car.s.loading.mass * earthGravity;
        CHECK_NEAR(norm(car.s.body.position), radius, 0.5);
        CHECK_BELOW(std::abs(sum(car.s.wheels.fy)), 0.02 * weight);
        CHECK_WITHIN_PERCENT(sum(car.s.wheels.load), weight / std::cos(bank), 2);
        CHECK_NEAR(rotated(Vec3{0, 0, 1}, car.s.body.orientation).z, std::cos(bank), 0.01);
        CHECK_BELOW(std::abs(car.s.body.roll), 0.005);
    }
};

TEST_CLASS(TerrainTest)
#include "terrain_test.moc"
