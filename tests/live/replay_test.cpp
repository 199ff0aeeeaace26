#include "model/analysis/overlay.h"
#include "model/formats/telemetry_csv.h"
#include "model/live/forecaster.h"
#include "model/live/live_simulation.h"
#include "model/sim/channels.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

using namespace pitbench;

namespace {

std::shared_ptr<const Telemetry> kept(const Settings& settings) {
    return std::make_shared<const Telemetry>(Telemetry::ofScenario(compiled("hot-lap", settings)));
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aTapeReplaysAPitStopBitForBit() {
        const Scratch folder;
        const auto p = compiled("pit-stop");
        Run run(p);
        finishWithTelemetry(run, folder.path("live.csv"), 20.0);
        const Telemetry telemetry = Telemetry::ofScenario(p);
        saveTelemetry(telemetry.tape(), folder.path("tape.csv"));
        QVERIFY(readFile(folder.path("tape.csv")) == readFile(folder.path("live.csv")));
        QCOMPARE(readings(telemetry.tape().at(1e9).state), readings(run.state()));
        CHECK_NEAR(telemetry.tape().at(100.003).state.time, 100.0, 1e-6);
        QCOMPARE(telemetry.laps().size(), 4);
        QCOMPARE(telemetry.laps()[2].time, run.record().lapTimes[2]);
    }

    void aDriveWithEditsIsOnTapeAndOldTicksAreDropped() {
        LiveSimulation live(compiled("hot-lap"));
        live.setAutopilot(false);
        live.setKeys({.forward = true});
        live.setTimeScale(20.0);
        live.setPlaying(true);
        QTRY_VERIFY(live.snapshot().state().time > 2.0);
        live.change([](Run& run) { run.edit(compiled("hot-lap", {"setup.rear.tyre=slick"})); });
        live.setKeys({.left = true});
        const double edited = live.snapshot().state().time;
        QTRY_VERIFY(live.snapshot().state().time > edited + 3.0);
        live.setPlaying(false);
        const Tape tape = live.tape();
        QCOMPARE(readings(tape.at(tape.end()).state), readings(live.snapshot().state()));
        QCOMPARE(tape.at(1.0).parameters->fitment(2).tyre.name, "street");

        Tape shortTape(30.0);
        Run run(compiled("hot-lap", {"laps=1"}));
        run.finish([&](const State&) { shortTape.record(run); });
        CHECK_NEAR(shortTape.end() - shortTape.start(), 29.0, 1.0);
    }

    void theDeltaEndsAtTheDifferenceOfLapTimes() {
        const auto slow = kept({});
        const auto quick = kept(onBoth("setup.%.tyre=sport"));
        const Stretch reference(quick, 1);
        const Stretch other(slow, 2);
        const std::size_t last = other.sampleAt(Along::Distance, quick->parameters().course->length()) - 1;
        CHECK_NEAR(other.delay(reference, last).value_or(NAN), slow->laps()[2].time - quick->laps()[1].time,
                   0.01);
        CHECK_NEAR(other.delay(reference, 1).value_or(NAN), 0.0, 0.01);
        // One distance is one place on the track, whichever line was taken.
        const auto eastAt = [](const Stretch& s) {
            return s.channel(channelIndex("x_m"))[s.sampleAt(Along::Distance, 1500.0)];
        };
        CHECK_NEAR(eastAt(other), eastAt(reference), 3.0);
    }

    void aNewerForecastCancelsTheOlderAndTheFirstLapComesFirst() {
        std::mutex mutex;
        std::vector<Forecaster::Report> reports;
        Forecaster forecaster([&](const Forecaster::Report& report) {
            const std::scoped_lock lock(mutex);
            reports.push_back(report);
        });
        const auto saved = std::make_shared<const Scenario>(scenarioWith("hot-lap"));
        const std::uint64_t endless = forecaster.request(
            compiled("idle", {"duration_s=4000000", "step_s=0.00005", "rates.fuel=0"}), saved);
        const std::uint64_t wanted =
            forecaster.request(compiled("hot-lap", onBoth("setup.%.tyre=sport")), saved);
        QTRY_VERIFY_WITH_TIMEOUT(([&] {
                                     const std::scoped_lock lock(mutex);
                                     return !reports.empty() && reports.back().saved.has_value();
                                 })(),
                                 60'000);
        QVERIFY(std::ranges::none_of(reports, [&](const auto& r) {
            return r.request == endless && r.now.stage != Forecast::Stage::FirstLap;
        }));
        std::erase_if(reports, [&](const auto& r) { return r.request != wanted; });
        QVERIFY(reports.front().now.stage == Forecast::Stage::FirstLap &&
                reports.back().now.stage == Forecast::Stage::Whole);
        QCOMPARE(reports.back().saved.value_or(Forecast()).lapTime.value_or(Estimate()).value,
                 std::ranges::min(finished(*saved).record().lapTimes));
    }
};

TEST_CLASS(ReplayTest)
#include "replay_test.moc"
