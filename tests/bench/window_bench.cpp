#include "render/viewport.h"
#include "tests/gui/support/user.h"
#include "views/plots/plot.h"

#include <QElapsedTimer>
#include <QSignalSpy>
#include <QTableView>
#include <QWindow>

using namespace pitbench;

namespace {

/// Prints the median time for an action and the repaint that follows it.
void time(const char* what, const std::function<void(int)>& action) {
    std::vector<double> times;
    for (int i = 0; i < 21; ++i) {
        QTest::qWait(60);
        QElapsedTimer timer;
        timer.start();
        action(i);
        QCoreApplication::sendPostedEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    qInfo("%s: %.1f ms", what, times[times.size() / 2]);
}

} // namespace

/// Run under scripts/with-display. PITBENCH_TRACK may name a circuit to have open.
class WindowBench : public QObject {
    Q_OBJECT

private slots:
    void edits() {
        User user;
        user.window.openFiles({qEnvironmentVariable("PITBENCH_TRACK", "fellside")});
        user.press(Qt::Key_1, Qt::ControlModifier);
        auto& curve = user.find<Plot>("Lateral curve");
        const QPoint peak = curve.mapTo(&user.window, curve.pixelOf(curve.content().handles[0].at));
        QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, peak);
        time("one move of a curve drag",
             [&](int i) { QTest::mouseMove(user.window.windowHandle(), peak + QPoint(i + 1, -i - 1)); });
        QTest::mouseRelease(user.window.windowHandle(), Qt::LeftButton, {}, peak);
        time("another compound", [&](int i) { user.openInLibrary(i % 2 == 0 ? "sport" : "street"); });

        user.press(Qt::Key_2, Qt::ControlModifier);
        user.click(*user.find<QTableView>("Air-fuel map").viewport());
        time("one step of a map cell", [&](int i) { user.type(i % 2 == 0 ? "+" : "-"); });

        user.press(Qt::Key_5, Qt::ControlModifier);
        user.press(Qt::Key_F5);
        QTest::qWait(2000);
        const QSignalSpy frames(user.window.findChild<Viewport*>(), &Viewport::frameDrawn);
        QTest::qWait(5000);
        qInfo("driving: %.0f frames a second", static_cast<double>(frames.size()) / 5.0);
    }
};

QTEST_MAIN(WindowBench)
#include "window_bench.moc"
