#include "render/viewport.h"
#include "tests/gui/support/user.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QFile>
#include <QSignalSpy>
#include <QSlider>

#include <ctime>

using namespace pitbench;

namespace {

const auto launch = std::chrono::steady_clock::now();

/// Unlike qWait(), this does not poll.
void runFor(double seconds) {
    QEventLoop loop;
    QTimer::singleShot(static_cast<int>(1000 * seconds), &loop, &QEventLoop::quit);
    loop.exec();
}

void timeFrames(const char* what, const Viewport& view) {
    runFor(2.0);
    const QSignalSpy frames(&view, &Viewport::frameDrawn);
    runFor(4.0);
    qInfo("%s: %.0f frames a second, at %.0f%% of the width and height", what,
          static_cast<double>(frames.size()) / 4.0, 100.0 * view.resolution());
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024.0;
}

/// The whole window, with a 3D view of 1280×720 in it.
Viewport& enlargeView(User& user) {
    auto* view = user.window.findChild<Viewport*>();
    view->setFixedSize(1280, 720);
    user.window.resize(1916, 1040);
    user.window.move(0, 0);
    runFor(0.5);
    return *view;
}

void drive(User& user, const char* scenario, const char* path = nullptr, const char* value = nullptr) {
    user.openInLibrary(scenario);
    user.press(Qt::Key_5, Qt::ControlModifier);
    if (path != nullptr) {
        user.enterField(path, value);
    }
    user.press(Qt::Key_F6);
    if (!user.window.transport().frame().playing) {
        user.press(Qt::Key_F5);
    }
}

} // namespace

/// Run under scripts/with-display. PITBENCH_MINUTES sets how long `memory` drives, and PITBENCH_SPEED how
/// fast.
class ViewBench : public QObject {
    Q_OBJECT

private slots:
    void firstFrame() {
        MainWindow window;
        auto* view = window.findChild<Viewport*>();
        view->setFixedSize(1280, 720);
        QSignalSpy frames(view, &Viewport::frameDrawn);
        window.show();
        QVERIFY(frames.wait(10000));
        qInfo("first frame: %.2f s",
              std::chrono::duration<double>(std::chrono::steady_clock::now() - launch).count());
    }

    void studio() {
        User user;
        Viewport& view = enlargeView(user);
        runFor(2.0);
        const std::clock_t before = std::clock();
        runFor(5.0);
        qInfo("idle: %.2f%% of one core",
              100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 5.0);

        std::vector<qint64> times;
        for (int i = 0; i < 10; ++i) {
            runFor(0.8);
            QSignalSpy frames(&view, &Viewport::frameDrawn);
            QElapsedTimer timer;
            timer.start();
            user.openInLibrary(std::array{"used", "sport", "semi-slick", "slick", "street"}[i % 5]);
            QVERIFY(!frames.empty() || frames.wait());
            times.push_back(timer.elapsed());
        }
        std::ranges::sort(times);
        qInfo("another compound, to its first frame: median %lld ms, worst %lld ms", times[5], times.back());

        user.find<QSlider>("Durability").setValue(10);
        user.openPage("Studio pages", 1);
        user.find<QCheckBox>("Turntable").setChecked(true);
        timeFrames("studio, one tyre", view);
        for (const char* place : {"Tyre 2", "Tyre 3", "Tyre 4"}) {
            user.choose(place, "this tyre");
        }
        timeFrames("studio, four tyres", view);
    }

    void driving() {
        User user;
        const Viewport& view = enlargeView(user);
        drive(user, "hot-lap");
        timeFrames("hot-lap", view);
        drive(user, "hot-lap", "weather.wetness", "1");
        timeFrames("hot-lap in rain", view);
        for (const char* track : {"pass-up", "forest-stage"}) {
            drive(user, "hot-lap", "weather.wetness", "0");
            user.choose("Track", track);
            drive(user, "hot-lap");
            timeFrames(track, view);
        }
        drive(user, "drift");
        timeFrames("drift", view);
        drive(user, "burnout");
        timeFrames("burnout", view);
    }

    void memory() {
        User user;
        enlargeView(user);
        drive(user, "stint", "stop.every_laps", "8");
        user.choose("Speed", qEnvironmentVariable("PITBENCH_SPEED", "1×"));
        const int minutes = std::max(qEnvironmentVariableIntValue("PITBENCH_MINUTES"), 1);
        for (int quarter = 1; quarter <= 4; ++quarter) {
            runFor(15.0 * minutes);
            qInfo("after %.0f s of driving: %.0f MB", user.car().time, residentMegabytes());
        }
    }
};

TEST_CLASS(ViewBench, QApplication)
#include "view_bench.moc"
