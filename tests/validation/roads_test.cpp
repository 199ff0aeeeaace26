#include "model/formats/files.h"
#include "model/formats/trace_csv.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/pose.h"
#include "model/sim/course/kerbs.h"
#include "model/sim/course/relief.h"
#include "model/sim/driver/grip_estimate.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

#include <numeric>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// A straight stage of a kilometre along x.
Scenario onStraight(const std::function<double(double)>& height, const Settings& settings = {}) {
    Scenario scenario = scenarioWith("hot-lap", settings);
    scenario.track.closed = false;
    scenario.track.points.clear();
    for (int x = 0; x <= 1000; x += 5) {
        scenario.track.points.push_back({metre(x), metre(0), metre(6), metre(6), metre(height(x))});
    }
    return scenario;
}

double level(double /*x*/) {
    return 0.0;
}

TestCar carIn(const Scenario& scenario) {
    TestCar car;
    car.p = compile(scenario);
    car.s = initialState(car.p);
    return car;
}

Settings withoutAir() {
    return onBoth("vehicle.%.downforce_area_m2=0") + Settings{"track.roughness=smooth"};
}

double lastLap(const Settings& settings) {
    return finished(scenarioWith("hot-lap", Settings{"laps=2"} + settings)).record().lapTimes.back();
}

void everyCarStaysOn(const std::string& track) {
    for (const std::string car : cars) {
        for (const std::string wetness : {"0", "1"}) {
            const Run run = finished(scenarioWith(
                "hot-lap", {"laps=1", "track=" + track, "vehicle=" + car, "weather.wetness=" + wetness}));
            QVERIFY2(
                run.record().ending == Ending::Finished && run.state().lap.offTrackTime == 0.0,
                qPrintable(QString("%1 on %2, wetness %3").arg(car.c_str(), track.c_str(), wetness.c_str())));
        }
    }
}

} // namespace

class RoadsTest : public QObject {
    Q_OBJECT

private slots:
    void aCrestOfTheTrackTakesOffItsShareOfTheLoad() {
        constexpr double radius = 250.0;
        constexpr double wave = 40.0; // z = A·cos(x/wave) has its crests' radius at wave²/A
        TestCar car = carIn(onStraight([](double x) { return wave * wave / radius * std::cos(x / wave); },
                                       withoutAir() + Settings{"driver.speed_kmh=100"}));
        while (car.s.body.position.x < 2.0 * std::numbers::pi * wave) {
            car.cruise(0.01, 28.0);
        }
        CHECK_WITHIN_PERCENT(sum(car.s.wheels.load),
                             car.s.loading.mass * (gravity.value() - squared(car.s.speed()) / radius), 3);
    }

    void aBankedTrackNeedsNoSideForceAtItsOwnSpeed() {
        constexpr double radius = 100.0;
        const double banking = degree.toSi(20);
        Scenario scenario = scenarioWith("hot-lap", withoutAir() + Settings{"driver.edge_margin_m=20"});
        scenario.track = trackAlong([](double t) { return radius * Vec2{std::cos(t), std::sin(t)}; }, 8);
        std::ranges::for_each(scenario.track.points,
                              [&](TrackPoint& point) { point.banking = radian(-banking); });
        // The side force is linear in v², so the line through a whole lap's samples crosses zero at the
        // neutral speed.
        std::vector<Vec2> samples;
        scenario.laps = 1;
        const Run run = finished(scenario, [&](const State& s) {
            if (Range{10.0, 26.0}.contains(s.speed())) {
                samples.push_back({squared(s.speed()), s.body.acceleration.y});
            }
        });
        const Vec2 mean = (1.0 / static_cast<double>(samples.size())) *
                          std::accumulate(samples.begin(), samples.end(), Vec2());
        CHECK_WITHIN_PERCENT(std::sqrt(mean.x - mean.y * radius / std::cos(banking)),
                             std::sqrt(gravity.value() * radius * std::tan(banking)), 3);
        QCOMPARE(run.state().lap.offTrackTime, 0.0);
    }

    void coastingUpATrackTradesSpeedForHeight() {
        const auto energyLost = [](double grade) {
            TestCar car = carIn(onStraight([=](double x) { return grade * x; },
                                           withoutAir() + Settings{"driver.speed_kmh=110"}));
            car.drive(1.0, {.clutch = 1.0});
            const State from = car.s;
            while (car.s.body.odometer < from.body.odometer + 30.0) {
                car.drive(0.001, {.clutch = 1.0});
            }
            const double spinning =
                sum(1.0F / (car.p.corners.perInertia * squared(car.s.wheels.rollingRadius)));
            return 0.5 * (1.0 + spinning / from.loading.mass) *
                   (squared(from.speed()) - squared(car.s.speed()));
        };
        CHECK_WITHIN_PERCENT(energyLost(0.15) - energyLost(0.0),
                             gravity.value() * 30.0 * std::sin(std::atan(0.15)), 3);
    }

    void aTracesGradeIsASlope() {
        const auto fuel = [](const char* csv, const Settings& settings) {
            Scenario scenario = scenarioWith("hot-lap", settings);
            useSpeedTrace(scenario, csv, "c.csv");
            return finished(scenario).state().powertrain.fuelBurnt.value();
        };
        const double sloped = fuel("t,kmh\n0,60\n30,60\n", {"ground.slope_deg=2.862"});
        for (const char* csv :
             {"t,kmh,grade\n0,60,0.05\n30,60,0.05\n", "t,kmh,Gradient (%)\n0,60,5\n30,60,5\n",
              "t,kmh,slope (deg)\n0,60,2.862\n30,60,2.862\n"}) {
            CHECK_WITHIN_PERCENT(fuel(csv, {}), sloped, 0.5);
        }
    }

    void roughnessHasTheSpectrumOfItsClass() {
        // Over a short step Δ, height changes with a variance of 2π²·G₀·n₀²·Δ.
        for (const auto& [isoClass, density] : {std::pair(Track::Roughness::A, 16e-6),
                                                {Track::Roughness::C, 256e-6},
                                                {Track::Roughness::E, 4096e-6}}) {
            const Roughness road(isoClass, 10000.0, 3);
            double variance = 0.0;
            for (int x = 0; x < 10000; ++x) {
                const Lanes heights = road.heightAt(x, byAxle(0.5, 0.0), Lanes(0.0F));
                variance += squared(lane(heights, 0) - lane(heights, 2)) / 10000;
            }
            CHECK_WITHIN_PERCENT(variance, 2.0 * squared(std::numbers::pi) * density * 0.01 * 0.5, 6);
            const auto at = [](const Roughness& of, double x) {
                return lane(of.heightAt(x, Lanes(0.0F), Lanes(0.0F)), 0);
            };
            CHECK_NEAR(at(road, 10000.0), at(road, 0.0), 1e-6);
            QCOMPARE(at(Roughness(isoClass, 10000.0, 3), 77.0), at(road, 77.0));
            QVERIFY(at(Roughness(isoClass, 10000.0, 4), 77.0) != at(road, 77.0));
        }
    }

    void loadVariesOnARoughRoadAsAQuarterCarsDoes() {
        TestCar car = carIn(onStraight(level, onBoth("vehicle.%.anti_roll_n_per_mm=0") +
                                                  onBoth("vehicle.%.bump_ns_per_m=2000") +
                                                  onBoth("vehicle.%.rebound_ns_per_m=2000") +
                                                  Settings{"track.roughness=b", "driver.speed_kmh=72"}));
        const double resting = lane(restingLoads(car.p, car.s), 0);
        double variance = 0.0;
        for (int i = 0; i < 4000; ++i) {
            car.cruise(0.01, 20.0);
            variance += squared(lane(car.s.wheels.load, 0) - resting) / 4000;
        }
        CHECK_WITHIN_PERCENT(std::sqrt(variance), std::sqrt(lane(loadVariance(car.p, car.s, 20.0), 0)), 20);
    }

    void springsAndDampersHaveABestValueOnARoughRoad() {
        const auto lap = [](const std::string& setting) {
            return lastLap({"track.roughness=c", "vehicle.front." + setting});
        };
        CHECK_BELOW(lap("bump_ns_per_m=3000") + 0.1,
                    std::min(lap("bump_ns_per_m=100"), lap("bump_ns_per_m=20000")));
        CHECK_BELOW(lap("spring_n_per_mm=18") + 0.1,
                    std::min(lap("spring_n_per_mm=6"), lap("spring_n_per_mm=150")));
    }

    void aFineSweepStaysSmooth() {
        std::vector<double> laps(9);
        std::ranges::generate(laps, [mass = 1050]() mutable {
            return lastLap({"vehicle.body.mass_kg=" + std::to_string(mass++)});
        });
        for (std::size_t i = 1; i + 1 < laps.size(); ++i) {
            CHECK_NEAR(laps[i], 0.5 * (laps[i - 1] + laps[i + 1]), 0.02);
        }
    }

    void aKerbLiftsTheWheelsThatAreOnIt() {
        Scenario scenario = onStraight(level, {"track.roughness=smooth"});
        std::ranges::for_each(scenario.track.points,
                              [](TrackPoint& point) { point.kerbs = static_cast<double>(Kerbs::Left); });
        TestCar car = carIn(scenario);
        place(car.p, car.s, {600.0, 6.75 - lane(car.p.corners.y, 0)}, {1.0, 0.0}, 0.0);
        car.drive(2.0, {.brake = 1.0});
        CHECK_NEAR(wheelPose(car.p, car.s, 0).hub.z - wheelPose(car.p, car.s, 1).hub.z, kerbRise, 0.003);
        QCOMPARE(car.s.ground.surface[0], Surface::Concrete);
    }

    void eachSurfaceAndCompoundGripsByItsFigures() {
        const auto stop = [](const std::string& surface, const std::string& tyre) {
            TestCar car =
                carIn(onStraight(level, onBoth("setup.%.tyre=" + tyre) +
                                            Settings{"driver.speed_kmh=60", "track.surface=" + surface}));
            car.drive(20.0, {.brake = 1.0, .clutch = 1.0});
            return car.s.body.odometer;
        };
        double shorter = 0.0;
        for (const char* surface : {"asphalt", "concrete", "gravel", "snow", "ice"}) {
            const double distance = stop(surface, "street");
            CHECK_BELOW(std::exchange(shorter, distance), distance);
        }
        CHECK_WITHIN_PERCENT(stop("snow", "street"),
                             squared(60 / 3.6) / (2.0 * gravity.value() * (0.3 * 1.18 + 0.03)), 15);
        for (const std::string tyre : {"used", "street", "sport", "semi-slick", "rain"}) {
            CHECK_BELOW(stop("gravel", "gravel"), stop("gravel", tyre));
            CHECK_BELOW(stop("gravel", tyre), stop("gravel", "slick"));
        }
    }

    void theRainCompoundIsQuickestOnlyInTheWet() {
        const auto lap = [](const std::string& tyre, const std::string& wetness) {
            return lastLap(onBoth("setup.%.tyre=" + tyre) + Settings{"weather.wetness=" + wetness});
        };
        for (const std::string other : compounds) {
            CHECK_BELOW(lap("rain", "1"), lap(other, "1"));
        }
        CHECK_BELOW(lap("semi-slick", "0"), lap("rain", "0"));
    }

    void aStageIsDrivenOnceAndTimedToItsFinish() {
        const Run run = finished(onStraight([](double x) { return 0.05 * x; }));
        QCOMPARE(run.record().ending, Ending::Finished);
        QCOMPARE(run.record().lapTimes.size(), 1);
        CHECK_NEAR(run.state().body.position.x, 1000.0, 0.6);
        CHECK_NEAR(run.state().body.elevation, 50.0, 0.1);
        CHECK_CONTAINS(refusal([] { compiled("pit-stop", {"track=pass-up"}); }), "a stage is driven once");
    }

    void theAutopilotPlansForACrestAndForIceAhead() {
        double lightest = HUGE_VAL;
        finished(
            onStraight([](double x) { return 3.0 * std::exp(-squared((x - 700.0) / 20.0)); }, {"vehicle=gt"}),
            [&](const State& s) {
                lightest = s.time > 1.0 ? std::min(lightest, sum(s.wheels.load)) : lightest;
            });
        CHECK_BELOW(0.0, lightest);
        Scenario icy = scenarioWith("hot-lap", {"laps=1", "vehicle=gt"});
        std::for_each(icy.track.points.begin() + 2, icy.track.points.begin() + 8,
                      [](TrackPoint& point) { point.surface = 6; });
        QCOMPARE(finished(icy).state().lap.offTrackTime, 0.0);
    }

    void theRoadWetsAndDriesOverMinutes() {
        std::map<long, State> at;
        finished(scenarioWith("idle", {"weather.changes=10 1 -6; 400 0", "duration_s=881"}),
                 [&](const State& s) { at.try_emplace(std::lround(s.time - 0.5), s); });
        QCOMPARE(at[9].weather.wetness, 0.0);
        CHECK_NEAR(at[100].weather.wetness, 1.0 - std::exp(-1.0), 0.005);
        CHECK_NEAR(at[880].weather.wetness, (1.0 - std::exp(-390.0 / 90.0)) * std::exp(-1.0), 0.005);
        CHECK_NEAR(celsius.of(at[400].weather.air), 20.0 - 6.0 * (1.0 - std::exp(-390.0 / 480.0)), 0.05);
        CHECK_BELOW(lane(at[390].contact.grip, 0), 0.82 * lane(at[9].contact.grip, 0));
    }

    void aCrossoverIsABridgeAndTheLandMeetsEveryVerge() {
        for (const std::string name : {"crossover", "pass-up", "speedway"}) {
            const auto p = compiled("hot-lap", {"track=" + name});
            const Course& course = *p->course;
            QCOMPARE(std::ranges::any_of(course.segments, &Segment::isBridge), name == "crossover");
            std::vector<double> steps;
            for (int node = 0; node < course.centre.size(); ++node) {
                const double offset = course.edgeOffset(node, 1) + vergeWidth;
                const double land =
                    course.land
                        .at(course.centre[node].position + offset * leftOf(course.centre[node].tangent))
                        .elevation;
                steps.push_back(course.segments[node].isBridge
                                    ? 0.0
                                    : std::abs(land - course.crossSectionAt({node}).heightAt(offset)));
            }
            CHECK_BELOW(std::ranges::max(steps), 0.1);
        }
    }

    void aCarThatLeavesAMountainRoadStaysOnTheLand() {
        TestCar car = carIn(scenarioWith("hot-lap", {"track=pass-up", "driver.speed_kmh=30"}));
        car.drive(1.0, {.steer = 0.3});
        car.drive(4.0, {.throttle = 0.3});
        CHECK_BELOW(12.0, car.s.lap.place.offset);
        CHECK_NEAR(car.s.body.elevation, car.p.course->land.at(car.s.body.position).elevation, 0.1);
    }

    void everyCarDrivesEveryBundledRoadDryAndWet() {
        for (const char* track :
             {"fellside", "crossover", "speedway", "pass-up", "pass-down", "forest-stage"}) {
            everyCarStaysOn(track);
        }
    }

    void everyCarDrivesTheSampleRoadsDryAndWet() {
        REQUIRE_SAMPLES();
        everyCarStaysOn(sample("roads/mount_panorama_bounds_3d.csv"));
        everyCarStaysOn(sample("roads/arezzo_left_3d.kml"));
    }

    void aRaceCarLapsMountPanoramaNearTheOptimum() {
        REQUIRE_SAMPLES();
        const Run run = finished(scenarioWith(fixture("race_car.yaml"),
                                              {"track=" + sample("roads/mount_panorama_bounds_3d.csv")}));
        CHECK_WITHIN_PERCENT(run.record().lapTimes.back(), 125.65, 5);
        QCOMPARE(run.state().lap.offTrackTime, 0.0);
    }
};

TEST_CLASS(RoadsTest)
#include "roads_test.moc"
