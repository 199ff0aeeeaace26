#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// At 70 km/h, a second after the front left tyre's last rubber has gone.
TestCar afterBlowout() {
    TestCar car({"driver.speed_kmh=70"});
    car.s.tyres[0].tread.fill(1e-12);
    car.cruise(1, 70 / 3.6);
    return car;
}

} // namespace

class BlowoutTest : public QObject {
    Q_OBJECT

private slots:
    void atZeroItBlowsOnceAndRunsOnTheRim() {
        const Run run = finished(scenarioWith("hot-lap", {"laps=1", "setup.front.durability=0.0001"}));
        QCOMPARE(std::ranges::count(run.record().events, 0, &Event::wheel), 1);
        QCOMPARE(run.record().events.size(), 2);

        const TestCar car = afterBlowout();
        QVERIFY(car.s.tyres[0].blown && car.s.tyres[0].pressure == Pressure{});
        CHECK_NEAR(lane(car.s.wheels.rollingRadius, 0), 17 * 0.0254 / 2, 0.002);
        CHECK_NEAR(lane(car.s.contact.stiffness, 0), 900e3, 1.0);
        CHECK_NEAR(1.18 * lane(car.s.contact.grip, 0), 0.45, 1e-6);
    }

    void theRimScrapesHeatsAndSparksOnlyWhileItMoves() {
        TestCar car = afterBlowout();
        car.cruise(30, 70 / 3.6);
        const Temperature hot = car.s.tyres[0].rim;
        CHECK_BELOW(0.1, car.s.tyres[0].sparks);
        CHECK_BELOW(30.0, celsius.of(hot));
        QVERIFY(car.s.tyres[1].sparks == 0.0 && car.s.tyres[1].rim == celsius(20));
        car.drive(10, {.brake = 0.3});
        const Temperature stopped = car.s.tyres[0].rim;
        car.drive(30, {.brake = 0.3});
        CHECK_BELOW(car.s.tyres[0].sparks, 1e-6);
        QVERIFY(car.s.tyres[0].rim < stopped);
    }

    void theCornerFailsAlone() {
        TestCar sound({"driver.speed_kmh=70"});
        TestCar car = afterBlowout();
        sound.cruise(6, 70 / 3.6);
        car.cruise(5, 70 / 3.6);
        QVERIFY(car.s.body.roll < -0.01 && car.s.body.pitch > 0.005); // down at the front left
        const Lanes shift = car.s.wheels.load - sound.s.wheels.load;
        QVERIFY(lane(shift, 0) < -300 && lane(shift, 3) < -300 && lane(shift, 1) > 300 &&
                lane(shift, 2) > 300);
        CHECK_BELOW(0.3, car.s.body.position.y - sound.s.body.position.y); // it pulls towards that side
        for (const int wheel : {1, 2, 3}) {
            QVERIFY(!car.s.tyres[wheel].blown && car.s.tyres[wheel].durability() > 0.999);
            CHECK_NEAR(bar.of(car.s.tyres[wheel].pressure), bar.of(sound.s.tyres[wheel].pressure), 0.01);
        }
    }

    void aReplacementRestoresOnlyTheFittedWheels() {
        Run run = atStation(onBoth("setup.%.durability=0"));
        const State before = run.state();
        QVERIFY(before.tyres[2].rim > celsius(21));
        run.fitTyres(Axles::Rear, load<Tyre>("street"));
        stand(run, 2);
        for (const int wheel : {2, 3}) {
            const TyreState& tyre = run.state().tyres[wheel];
            QVERIFY(!tyre.blown && tyre.durability() > 0.999999 && tyre.collapse == 0.0 &&
                    tyre.sparks == 0.0 && tyre.rim == celsius(20));
            CHECK_NEAR(bar.of(tyre.pressure), 2.3, 1e-6);
            CHECK_NEAR(celsius.of(tyre.temperature.surface()), 20.0, 1e-3);
            CHECK_NEAR(lane(run.state().wheels.rollingRadius, wheel), 0.304, 0.002);
        }
        QVERIFY(run.state().tyres[0].blown && run.state().tyres[1].rim > celsius(21));
        CHECK_BELOW(run.state().speed(), 0.001);
    }
};

TEST_CLASS(BlowoutTest)
#include "blowout_test.moc"
