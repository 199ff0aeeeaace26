#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCarMovesOffAtATenthOfThePedal() {
        for (const std::string name : cars) {
            TestCar car({"vehicle=" + name});
            car.drive(10, {.throttle = 0.1});
            CHECK_BELOW(5.0, kilometrePerHour.fromSi(car.s.body.velocity.x));
        }
    }

    void freeRevsRiseSteadilyWithThePedal() {
        for (const std::string name : cars) {
            TestCar car({"vehicle=" + name});
            const EnginePhysics& engine = car.p.car.engine;
            for (int percent = 5; percent <= 50; percent += 5) {
                const AngularSpeed before = car.s.powertrain.engineSpeed;
                car.drive(5, {.throttle = 0.01 * percent, .gear = 0});
                CHECK_NEAR(((car.s.powertrain.engineSpeed - before) / (engine.limiter - engine.idle)).value(),
                           0.1, 0.03);
            }
        }
    }

    void theGearboxSettlesOnASteadySlope() {
        for (const std::string name : cars) {
            for (const std::string slope : {"0", "5", "10", "15"}) {
                for (const double pedal : {0.2, 0.35, 0.5, 0.7, 1.0}) {
                    TestCar car({"vehicle=" + name, "ground.slope_deg=" + slope, "rates.fuel=0"});
                    int gear = 1;
                    int sinceTurning = 0; // shifts from the first one down
                    for (int look = 0; look < 600; ++look) {
                        car.drive(0.2, {.throttle = pedal});
                        const int now = car.s.powertrain.gear;
                        sinceTurning += now < gear || (sinceTurning > 0 && now != gear) ? 1 : 0;
                        gear = now;
                    }
                    QVERIFY2(
                        sinceTurning <= 2,
                        qPrintable(QString("%1 on %2° at %3").arg(name.c_str(), slope.c_str()).arg(pedal)));
                }
            }
        }
    }

    void tractionControlIsNeverSlowerThanSpinning() {
        const Settings wet{"weather.wetness=1"};
        for (const std::string name : cars) {
            for (const Settings& going :
                 {Settings{}, Settings{"ground.slope_deg=15"}, wet + Settings{"ground.slope_deg=10"},
                  wet + onBoth("setup.%.tyre=slick"), wet + Settings{"step_s=0.004"}}) {
                TestCar held(going + Settings{"vehicle=" + name, "vehicle.aids.traction_control=true"});
                TestCar spinning = held;
                for (const double seconds : {2.0, 3.0, 15.0}) {
                    held.drive(seconds, {.throttle = 1.0});
                    spinning.drive(seconds, {.throttle = 1.0, .tractionControl = false});
                    CHECK_BELOW(spinning.s.body.velocity.x, held.s.body.velocity.x + 0.02);
                }
            }
        }
    }

    void aManualCarParkedInGearStaysThere() {
        for (const std::string name : cars) {
            for (const auto& [uphill, gear] : {std::pair<std::string, int>("0", 1), {"180", 1}, {"0", -1}}) {
                TestCar car({"vehicle=" + name, "vehicle.gearbox.automatic=false", "ground.slope_deg=15",
                             "ground.uphill_heading_deg=" + uphill});
                car.drive(4, {.brake = 1.0, .gear = gear, .ignition = false});
                car.drive(6, {.gear = gear, .ignition = false});
                const Vec2 parked = car.s.body.position;
                car.drive(60, {.gear = gear, .ignition = false});
                CHECK_BELOW(norm(car.s.body.position - parked), 0.001);
                car.drive(3, {.clutch = 1.0, .gear = gear, .ignition = false});
                CHECK_BELOW(5.0, car.s.speed());
            }
        }
    }

    void theAutopilotKeepsALockedAxleOnTheTrack() {
        const Settings kart = Settings{"vehicle=" + fixture("go-kart.yaml"), "setup.fuel_l=6", "laps=2"} +
                              onBoth("setup.%.tyre=slick") + onBoth("setup.%.cold_bar=0.9");
        std::vector<std::string> tracks{"fellside", "crossover"};
        if (qEnvironmentVariableIsSet("PITBENCH_SAMPLES")) {
            tracks.insert(tracks.end(), {sample("tracks/Monza.csv"), sample("tracks/Norisring.csv")});
        }
        for (const std::string& track : tracks) {
            const Run run = finished(scenarioWith("hot-lap", kart + Settings{"track=" + track}));
            QCOMPARE(run.record().ending, Ending::Finished);
            QCOMPARE(run.state().lap.offTrackTime, 0.0);
        }
    }

    void aCarIsPutBackOnTheRoadAndItsRunGoesOn() {
        Run run(compiled("hot-lap",
                         onBoth("setup.%.tyre=slick") +
                             Settings{"laps=2", "warm_tyres=true", "vehicle.body.centre_height_m=1.1"}));
        while (run.state().lap.lapsDone == 0 && run.record().ending == Ending::None) {
            run.advance();
        }
        for (int tick = 0; tick < 500; ++tick) {
            run.advance({.steer = 0.3});
        }
        QCOMPARE(run.record().ending, Ending::RolledOver);
        const State fallen = run.state();
        run.recover();
        QCOMPARE(run.record().ending, Ending::None);
        QVERIFY(run.state().time == fallen.time && run.state().powertrain.fuel == fallen.powertrain.fuel &&
                run.state().tyres[1].tread == fallen.tyres[1].tread && run.state().speed() == 0.0);
        run.finish();
        QCOMPARE(run.record().lapTimes.size(), 2);
        QCOMPARE(run.state().lap.offTrackTime, fallen.lap.offTrackTime);
    }
};

TEST_CLASS(ControlsTest)
#include "controls_test.moc"
