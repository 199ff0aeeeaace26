#include "model/analysis/handling/handling.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

Handling handlingWith(const Settings& settings) {
    return testHandling(*compiled("hot-lap", settings));
}

/// The left front or rear wheel's travel after two seconds of these pedals from 130 km/h.
double travelUnder(const Input& input, int wheel, const Settings& settings) {
    TestCar car(Settings{"driver.speed_kmh=130", "setup.fuel_l=0.9", "vehicle.body.drag_area_m2=0"} +
                settings);
    car.drive(2, input);
    return lane(car.s.wheels.travel, wheel);
}

double bestLapWith(const Settings& settings) {
    return std::ranges::min(
        finished(scenarioWith("hot-lap", settings + Settings{"laps=2"})).record().lapTimes);
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void rearToeInSteadiesTheCar() {
        CHECK_BELOW(handlingWith({}).understeer.value_or(0.0) + degreePerG.toSi(0.1),
                    handlingWith({"vehicle.rear.toe_deg=0.5"}).understeer.value_or(0.0));
    }

    void aLargeToeCostsHeatWearAndTopSpeed() {
        const auto cruised = [](const Settings& settings) {
            TestCar car(settings + Settings{"driver.speed_kmh=100"});
            car.cruise(30, 100 / 3.6);
            return car.s.tyres[0];
        };
        for (const char* toe : {"vehicle.front.toe_deg=2", "vehicle.front.toe_deg=-2"}) {
            CHECK_BELOW(cruised({}).temperature.surface().value() + 5.0,
                        cruised({toe}).temperature.surface().value());
            CHECK_BELOW(10.0 * (1.0 - cruised({}).durability()), 1.0 - cruised({toe}).durability());
            CHECK_BELOW(handlingWith({toe}).topSpeed.value_or(0.0) + 1.0,
                        handlingWith({}).topSpeed.value_or(0.0));
        }
    }

    void camberGainAndBumpSteerFollowTheTravel() {
        TestCar car({"driver.speed_kmh=130", "vehicle.front.camber_deg=0",
                     "vehicle.front.camber_gain_deg_per_m=-30", "vehicle.front.bump_steer_deg_per_m=10"});
        car.drive(1.5, {.brake = 0.5});
        const WheelState& w = car.s.wheels;
        const double travel = lane(w.travel, 0);
        CHECK_BELOW(0.01, travel);
        // The left wheel leans in, which is to the right, and toes in, which is to the right too.
        CHECK_WITHIN_PERCENT(degree.fromSi(lane(w.camber, 0)), 30 * travel, 1);
        CHECK_WITHIN_PERCENT(degree.fromSi(lane(w.steerSin, 0)), -10 * travel, 1);
    }

    void fullAntiDiveAndAntiSquatKeepTheSpringsStill() {
        const Input braking{.brake = 0.4, .gear = 0};
        CHECK_NEAR(travelUnder(braking, 0, {"vehicle.front.anti_dive=1"}), 0.0,
                   0.05 * travelUnder(braking, 0, {"vehicle.front.anti_dive=0"}));
        const Input driving{.throttle = 1.0};
        CHECK_NEAR(travelUnder(driving, 2, {"vehicle.rear.anti_squat=1"}), 0.0,
                   0.15 * travelUnder(driving, 2, {"vehicle.rear.anti_squat=0"}));
    }

    void dampingHasASlowAndAFastSlope() {
        const auto damperForce = [](double rate) {
            TestCar car({"vehicle.front.bump_ns_per_m=2000", "vehicle.front.fast_bump=0.25",
                         "vehicle.front.damper_knee_mps=0.1"});
            const double atRest = lane(car.s.wheels.support, 0);
            car.s.wheels.heightRate = allLanes(rate);
            car.drive(0.001, {.gear = 0});
            return lane(car.s.wheels.support, 0) - atRest;
        };
        CHECK_NEAR(damperForce(0.05), 100.0, 0.1);
        CHECK_NEAR(damperForce(0.5), 200.0 + 0.4 * 500.0, 0.1);
    }

    void theSteeringGoesLightBeforeTheFrontTyresPeak() {
        TestCar car({"driver.speed_kmh=70", "warm_tyres=true", "vehicle.front.anti_roll_n_per_mm=60"});
        double heaviest = 0.0;
        double usageThen = 0.0;
        double steer = 0.0;
        while (std::abs(lane(car.s.wheels.slipY, 1)) < 1.0 && steer < 1.0) {
            steer += 0.002;
            car.cruise(0.1, 70 / 3.6, {.steer = steer});
            if (car.s.steeringTorque > heaviest) {
                heaviest = car.s.steeringTorque;
                usageThen = std::abs(lane(car.s.wheels.slipY, 1));
            }
        }
        CHECK_BELOW(usageThen, 0.7);
        CHECK_BELOW(car.s.steeringTorque, 0.9 * heaviest);
    }

    void steeringTorqueComesFromCasterAndScrub() {
        TestCar turning(idealTyres() + Settings{"driver.speed_kmh=70", "vehicle.steering.scrub_mm=0"});
        turning.cruise(3, 70 / 3.6, {.steer = 0.04});
        const Lanes fy = turning.s.wheels.fy;
        CHECK_WITHIN_PERCENT(turning.s.steeringTorque,
                             (lane(fy, 0) + lane(fy, 1)) * 0.30815 * std::tan(degree.toSi(4)) / 15.5, 0.1);

        TestCar uneven(idealTyres() + Settings{"driver.speed_kmh=70", "vehicle.steering.caster_deg=0"});
        uneven.drive(0.3, {.steer = 0.1, .brake = 1.0});
        const Lanes fx = uneven.s.wheels.fx;
        CHECK_BELOW(lane(fx, 1) + 100.0, lane(fx, 0));
        CHECK_WITHIN_PERCENT(uneven.s.steeringTorque, (lane(fx, 0) - lane(fx, 1)) * 0.015 / 15.5, 0.1);
    }

    void downforceCostsDragAndFollowsRideHeight() {
        const Settings wings = onBoth("vehicle.%.downforce_area_m2=1");
        CHECK_BELOW(1.2 * TestCar().p.drag, TestCar(wings).p.drag);
        const auto downforceAt = [&](const std::string& height) {
            return sum(TestCar(wings + onBoth("vehicle.%.ride_height_mm=" + height)).s.loading.downforce);
        };
        CHECK_WITHIN_PERCENT(downforceAt("140"), 0.5 * 1.204 * 2, 1);
        CHECK_BELOW(1.03 * downforceAt("140"), downforceAt("80"));
        CHECK_BELOW(downforceAt("20"), 0.7 * downforceAt("140"));
    }

    void rideHeightAndSpringsCanBeTooLowAndTooSoft() {
        const double stock = bestLapWith({});
        CHECK_BELOW(bestLapWith(onBoth("vehicle.%.ride_height_mm=80")), stock);
        CHECK_BELOW(stock, bestLapWith(onBoth("vehicle.%.ride_height_mm=10")));
        CHECK_BELOW(stock + 0.1, bestLapWith(onBoth("vehicle.%.spring_n_per_mm=6")));
    }
};

TEST_CLASS(GeometryTest)
#include "geometry_test.moc"
