#include "model/live/live_simulation.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// Drains every `pause` milliseconds until `done`.
Frame waitFor(LiveSimulation& live, const std::function<bool(const Frame&)>& done, int pause = 2) {
    for (int waited = 0; waited < 60000; waited += pause) {
        if (const auto frame = live.takeFrame(); frame && done(*frame)) {
            return *frame;
        }
        QTest::qSleep(pause);
    }
    qFatal("the simulation never got there");
}

} // namespace

class LiveSimulationTest : public QObject {
    Q_OBJECT

private slots:
    void frameRateAndSpeedChangeNothing() {
        const Run reference = finished(scenarioWith("drift", {"duration_s=8"}));
        for (const auto& [scale, pause] : {std::pair(50.0, 1), {7.0, 400}}) {
            LiveSimulation live(reference.sharedParameters());
            live.setTimeScale(scale);
            live.setPlaying(true);
            const Frame last =
                waitFor(live, [](const Frame& frame) { return frame.halt == Ending::TimeLimit; }, pause);
            QVERIFY(last.state.body.position == reference.state().body.position);
            QCOMPARE(live.takeSamples().size(), 80);
            QVERIFY(live.settled());
        }
    }

    void keysDriveBrakeAndReverse() {
        LiveSimulation live(compiled("idle"));
        live.setAutopilot(false);
        live.setTimeScale(10);
        live.setPlaying(true);
        live.setKeys({.forward = true, .left = true});
        CHECK_BELOW(0.2, waitFor(live, [](const Frame& frame) {
                             return frame.state.body.velocity.x > 8.0;
                         }).state.body.yawRate);
        live.setKeys({.back = true});
        QCOMPARE(waitFor(live, [](const Frame& frame) { return frame.state.body.velocity.x < -2.0; })
                     .state.powertrain.gear,
                 -1);
        live.restart(compiled("idle"));
        QCOMPARE(waitFor(live, [](const Frame& frame) { return frame.run == 1; }).state.tyres[0].blown,
                 false);
    }
};

TEST_CLASS(LiveSimulationTest)
#include "live_simulation_test.moc"
