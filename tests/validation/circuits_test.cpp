#include "model/formats/files.h"
#include "model/formats/trace_csv.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

void lapsCleanly(Scenario scenario, const Track& track) {
    scenario.track = track;
    const Run run = finished(scenario);
    const std::string what = scenario.vehicle.name + " on " + track.name;
    QVERIFY2(run.record().ending == Ending::Finished && std::ssize(run.record().lapTimes) == scenario.laps,
             what.c_str());
    QVERIFY2(run.state().lap.offTrackTime == 0.0, what.c_str());
    CHECK_WITHIN_PERCENT(run.state().body.odometer, scenario.laps * run.parameters().course->length(), 5);
}

/// A closed curve with bends of every size, and a different one for each seed.
Track windingTrack(int seed) {
    Track track = trackAlong(
        [&](double t) {
            double wobble = 0.0;
            for (int k = 2; k < 11; ++k) {
                wobble += 0.33 * std::sin(seed * k * k) / k * std::cos(k * t + seed * k);
            }
            return 100.0 * (1.5 + seed) * std::exp(wobble) * Vec2{std::cos(t), std::sin(t)};
        },
        3.5 + 0.5 * seed);
    track.name = "winding " + std::to_string(seed);
    return track;
}

void followsWithinTolerance(const Scenario& scenario) {
    const std::vector<TracePoint>& trace = scenario.driver.trace;
    const auto speedAt = [&](double time) {
        const auto next =
            std::clamp(std::ranges::upper_bound(trace, second(time), std::less{}, &TracePoint::time),
                       trace.begin() + 1, trace.end() - 1);
        const auto before = next - 1;
        return std::lerp(
            before->speed.value(), next->speed.value(),
            std::clamp(((second(time) - before->time) / (next->time - before->time)).value(), 0.0, 1.0));
    };
    double worst = 0.0;
    const Run run = finished(scenario, [&](const State& s) {
        const auto [low, high] = std::minmax({speedAt(s.time - 1), speedAt(s.time), speedAt(s.time + 1)});
        worst = std::max({worst, low - s.speed(), s.speed() - high});
    });
    QCOMPARE(run.record().ending, Ending::Finished);
    CHECK_BELOW(milePerHour.fromSi(worst), 2.0);
}

} // namespace

class CircuitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCarLapsEverySampleCircuit() {
        REQUIRE_SAMPLES();
        for (const std::string circuit : {"Monza", "Norisring", "IMS"}) {
            for (const std::string car : cars) {
                lapsCleanly(scenarioWith("hot-lap", {"vehicle=" + car}),
                            load<Track>(sample("tracks/" + circuit + ".csv")));
            }
        }
    }

    void monzaLapsFallFromUsedToSlickWithPressuresOnTarget() {
        REQUIRE_SAMPLES();
        for (const std::string car : cars) {
            double slower = HUGE_VAL;
            for (const std::string name : compounds) {
                const Run run = finished(scenarioWith(
                    "hot-lap", onBoth("setup.%.tyre=" + name) +
                                   Settings{"vehicle=" + car, "track=" + sample("tracks/Monza.csv")}));
                const double lap = run.record().lapTimes.back();
                qInfo("%s on %s: %.1f s", car.c_str(), name.c_str(), lap);
                CHECK_BELOW(lap, std::exchange(slower, lap));
                CHECK_BELOW(100.0, kilometrePerHour.fromSi(run.state().body.odometer / run.state().time));
                const Pressure hottest =
                    std::ranges::max(run.state().tyres, std::less{}, &TyreState::pressure).pressure;
                CHECK_NEAR(bar.of(hottest), bar.of(load<Tyre>(name).pressure.optimum), 0.15);
            }
        }
    }

    void everyCarLapsCircuitsThatItHasNeverSeen() {
        Track eight = trackAlong(
            [](double t) { return Vec2{4e5 + 350 * std::sin(t), 5e6 + 80 * std::sin(2 * t)}; }, 4.5);
        eight.name = "a figure of eight in survey coordinates";
        for (const Track& track : {load<Track>("fellside"), load<Track>("crossover"), eight, windingTrack(1),
                                   windingTrack(2), windingTrack(3)}) {
            for (const std::string car : cars) {
                lapsCleanly(scenarioWith("hot-lap", {"vehicle=" + car, "laps=2"}), track);
            }
        }
    }

    void theDriverCopesWithWhatGripItHas() {
        for (const Settings& trouble :
             {onBoth("setup.%.tyre=slick") + Settings{"weather.air_c=0", "weather.road_c=0"},
              onBoth("setup.%.tyre=slick") + Settings{"weather.wetness=1"}, onBoth("setup.%.durability=0.05"),
              Settings{"setup.front.durability=0"}, Settings{"setup.rear.durability=0"},
              Settings{"setup.front.tyre=slick", "setup.rear.tyre=used"},
              Settings{"vehicle.aids.abs=false", "vehicle.aids.traction_control=false"}}) {
            for (const std::string car : {"muscle", "hatch"}) {
                lapsCleanly(scenarioWith("hot-lap", Settings{"vehicle=" + car, "laps=1"} + trouble),
                            load<Track>("fellside"));
            }
        }
    }

    void theDriverCornersNearTheLimit() {
        for (const double wetness : {0.0, 1.0}) {
            const Run run = finished(scenarioWith(
                "hot-lap", idealTyres() + Settings{"track=proving-ground", "driver.edge_margin_m=5",
                                                   "weather.wetness=" + std::to_string(wetness)}));
            const double lateral = 50.0 * squared(2.0 * std::numbers::pi / run.record().lapTimes.back());
            CHECK_NEAR(g.fromSi(lateral) / (1.15 * (1.0 - 0.2 * wetness)), 0.92, 0.04);
        }
    }

    void theDriverHoldsADrift() {
        for (const std::string car : {"coupe", "roadster", "muscle"}) {
            double worst = 0.0;
            const Run run = finished(scenarioWith("drift", {"vehicle=" + car}), [&](const State& s) {
                const double angle = -degree.fromSi(std::atan2(s.body.velocity.y, s.body.velocity.x));
                worst = std::max(worst, s.time > 6.0 ? std::abs(angle - 25.0) : 0.0);
            });
            CHECK_BELOW(worst, 3.0);
            CHECK_NEAR(kilometrePerHour.fromSi(run.state().speed()), 55.0, 3.0);
        }
    }

    void theDriverFollowsOurOwnTrace() { followsWithinTolerance(scenarioWith("commute")); }

    void theDriverFollowsRealCycles() {
        REQUIRE_SAMPLES();
        for (const std::string cycle : {"udds", "hwfet", "wltc_3b"}) {
            for (const std::string car : cars) {
                Scenario scenario = scenarioWith("hot-lap", {"vehicle=" + car});
                useSpeedTrace(scenario, readFile(sample("cycles/" + cycle + ".csv")), cycle);
                followsWithinTolerance(scenario);
            }
        }
    }
};

TEST_CLASS(CircuitsTest)
#include "circuits_test.moc"
