#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

// The roadster's figures, from its preset, with 40 L of fuel at 0.745 kg/L.
constexpr double g0 = 9.80665;
constexpr double fuelMass = 40 * 0.745;
constexpr double mass = 1217.6 + fuelMass;
constexpr double wheelbase = 2.31;
constexpr double height = 0.45;
constexpr double toFront = (1217.6 * 0.475 * wheelbase + fuelMass * 1.95) / mass;
constexpr double frontWeight = mass * g0 * (1.0 - toFront / wheelbase);
constexpr double rearWeight = mass * g0 - frontWeight;

Settings noResistance() {
    return onBoth("setup.%.tyre.rolling.resistance=0") + Settings{"vehicle.body.drag_area_m2=0"};
}

void agrees(const char* what, double simulated, double byHand) {
    qInfo("%s: simulated %.5g, by hand %.5g", what, simulated, byHand);
    CHECK_WITHIN_PERCENT(simulated, byHand, 3);
}

} // namespace

class HandCalculationTest : public QObject {
    Q_OBJECT

private slots:
    void staticLoads() {
        TestCar car;
        car.drive(3, {.gear = 0});
        agrees("front wheel load", lane(car.s.wheels.load, 0), frontWeight / 2);
        agrees("rear wheel load", lane(car.s.wheels.load, 3), rearWeight / 2);
    }

    void aLeftTurnLoadsTheRightSide() {
        TestCar car({"driver.speed_kmh=72"});
        car.cruise(12, 20, {.steer = 0.06});
        const double lateral = car.s.speed() * car.s.body.yawRate;
        QVERIFY(lateral > 4.0 && car.s.body.roll > 0.0);
        const Lanes transfer = (acrossAxle(car.s.wheels.load) - car.s.wheels.load) * 0.5F;
        agrees("lateral transfer", lane(transfer, 0) + lane(transfer, 2), mass * lateral * height / 1.5);
    }

    void brakingLoadsTheFront() {
        TestCar car({"driver.speed_kmh=120", "vehicle.body.drag_area_m2=0"});
        car.drive(2, {.brake = 0.3, .gear = 0});
        const double before = car.s.speed();
        car.drive(1, {.brake = 0.3, .gear = 0});
        agrees("longitudinal transfer", 2 * lane(car.s.wheels.load, 0) - frontWeight,
               mass * (before - car.s.speed()) * height / wheelbase);
    }

    void stoppingDistance() {
        const Settings ideal = idealTyres() + noResistance() +
                               Settings{"vehicle.aids.abs_slip=1", "vehicle.brakes.torque_nm=30000"};
        const double speed = 100 / 3.6;
        agrees("stop at the peak", finished(scenarioWith("brake-test", ideal)).state().body.odometer,
               speed * speed / (2 * 1.18 * g0));
        const double locked = 1.18 * std::sin(1.5 * std::atan(16 - 0.3 * (16 - std::atan(16.0))));
        agrees("locked stop",
               finished(scenarioWith("brake-test", ideal + Settings{"vehicle.aids.abs=false"}))
                   .state()
                   .body.odometer,
               speed * speed / (2 * locked * g0));
    }

    void skidpadLimit() {
        // Coasting with the wheel wound slowly on, so that no grip goes to driving.
        TestCar car(idealTyres() + noResistance() +
                    Settings{"driver.speed_kmh=130", "setup.rear.tyre.lateral.d=1.3"});
        double most = 0.0;
        for (int tick = 0; tick < 1200; ++tick) {
            car.drive(0.01, {.steer = tick * 0.0002, .gear = 0});
            most = std::max(most, car.s.body.acceleration.y);
        }
        agrees("skidpad limit", most / g0, 1.15);
    }

    void understeerGradient() {
        TestCar car(idealTyres() + noResistance() +
                    Settings{"driver.speed_kmh=108", "setup.front.tyre.lateral.b=9",
                             "vehicle.rear.differential.type=open"});
        const double steer = 0.006;
        car.drive(6, {.steer = steer, .gear = 0});
        const double lateral = car.s.speed() * car.s.body.yawRate;
        const double beyondGeometry =
            steer * degree.toSi(38) - wheelbase * car.s.body.yawRate / car.s.speed();
        // Cornering stiffness over load is B·C·D.
        agrees("understeer, degrees per g", degree.fromSi(beyondGeometry) / (lateral / g0),
               degree.fromSi(1 / (9 * 1.35 * 1.15) - 1 / (13 * 1.35 * 1.15)));
    }

    void coastDown() {
        TestCar car(onBoth("setup.%.tyre.rolling.pressure_sensitivity=0") + Settings{"driver.speed_kmh=120"});
        while (car.s.speed() > 50 / 3.6) {
            car.drive(0.01, {.gear = 0});
        }
        // The integral of dv / (A + B·v + C·v²), with the wheels' inertia added to the mass.
        const double a = 0.0108 * mass * g0;
        const double b = a / (220 / 3.6);
        const double c = 0.5 * 1.204 * 0.65;
        const double root = std::sqrt(4 * a * c - b * b);
        const auto primitive = [&](double v) { return 2 / root * std::atan((2 * c * v + b) / root); };
        agrees("coast-down time", car.s.time,
               (mass + 4 * 0.95 / squared(0.304)) * (primitive(120 / 3.6) - primitive(50 / 3.6)));
    }

    void downforceAddsLoad() {
        TestCar car({"driver.speed_kmh=180", "vehicle.front.downforce_area_m2=1",
                     "vehicle.rear.downforce_area_m2=2", "vehicle.body.drag_area_m2=0"});
        car.drive(3, {.gear = 0});
        agrees("rear downforce", 2 * lane(car.s.wheels.load, 2) - rearWeight,
               0.5 * 1.204 * 2 * squared(car.s.speed()));
    }
};

TEST_CLASS(HandCalculationTest)
#include "hand_calculation_test.moc"
