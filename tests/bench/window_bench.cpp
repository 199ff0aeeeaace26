#include "model/formats/bundled.h"
#include "model/formats/preset_saver.h"
#include "render/viewport.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "views/panels/forecast/forecast_strip.h"
#include "views/plots/plot.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeWidget>
#include <QWindow>

using namespace pitbench;

namespace {

/// Prints the median time for an action and the repaint that follows it.
void time(const char* what, const std::function<void(int)>& action, int pause = 60) {
    std::vector<double> times;
    for (int i = 0; i < 21; ++i) {
        QTest::qWait(pause);
        QElapsedTimer timer;
        timer.start();
        action(i);
        QCoreApplication::sendPostedEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    qInfo("%s: %.1f ms", what, times[times.size() / 2]);
}

/// Prints the longest that the window went without handling events, during an action and the second after it.
void stall(const char* what, const std::function<void()>& action) {
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer beat;
    beat.callOnTimeout([&] { longest = std::max(longest, sinceBeat.restart()); });
    beat.start(2);
    sinceBeat.start();
    action();
    QTest::qWait(1000);
    qInfo("%s: stalls for %lld ms", what, longest);
}

/// A wavy loop with a point every five metres.
std::string trackCsv(int points) {
    std::string text = "x_m,y_m,right_m,left_m\n";
    for (int i = 0; i < points; ++i) {
        const double turn = 2.0 * std::numbers::pi * i / points;
        const double radius = 0.7 * points + 25.0 * std::sin(turn * std::floor(points / 60.0));
        text += QString("%1,%2,5,5\n")
                    .arg(radius * std::cos(turn), 0, 'f', 3)
                    .arg(radius * std::sin(turn), 0, 'f', 3)
                    .toStdString();
    }
    return text;
}

/// Side force at three loads.
std::string forceCsv(int rows) {
    std::string text = "Fz [N],Slip angle [deg],Fy [N]\n";
    for (int row = 0; row < rows; ++row) {
        const double load = 2000.0 * (1 + row % 3);
        const double angle = 24.0 * row / rows - 12.0;
        text += QString("%1,%2,%3\n")
                    .arg(load)
                    .arg(angle)
                    .arg(-load * std::sin(1.4 * std::atan(0.2 * angle)) + 30.0 * std::sin(row))
                    .toStdString();
    }
    return text;
}

} // namespace

/// Run under scripts/with-display. PITBENCH_TRACK may name a circuit to have open.
class WindowBench : public QObject {
    Q_OBJECT

private slots:
    void stalls() {
        const Scratch folder;
        User user;
        QTest::qWait(3000);
        for (const char* round : {"first visit to mode %1", "later visit to mode %1"}) {
            for (const int mode : {2, 3, 4, 5, 6, 1}) {
                stall(qPrintable(QString(round).arg(mode)),
                      [&] { user.press(static_cast<Qt::Key>(Qt::Key_0 + mode), Qt::ControlModifier); });
            }
        }
        stall("another compound", [&] { user.openInLibrary("slick"); });
        stall("another theme", [&] { user.window.findChild<QAction*>("Light")->trigger(); });
        stall("other units", [&] { user.window.findChild<QAction*>("psi")->trigger(); });
        QImage map(4096, 4096, QImage::Format_RGB32);
        map.fill(Qt::darkGray);
        map.save(folder.path("map.png").c_str());
        stall("an image of 4,096 pixels a side",
              [&] { user.enterField("maps.albedo", folder.path("map.png").c_str()); });
        for (const int points : {1000, 5000, 30000}) {
            const std::string path = folder.write(std::to_string(points) + ".csv", trackCsv(points));
            qInfo("on a track of %d points:", points);
            stall("opening it", [&] { user.open(path); });
            stall("editing it", [&] { user.enterField("surround.grip", "0.5"); });
            stall("saving it", [&] {
                user.window.workbench().saver.save(user.window.workbench().current(), path + ".yaml");
                user.settle();
            });
            const std::string copy = folder.write(std::to_string(points) + ".yaml", readFile(path + ".yaml"));
            stall("opening it as YAML", [&] { user.open(copy); });
            user.press(Qt::Key_5, Qt::ControlModifier);
            stall("another car", [&] { user.openInLibrary(points == 5000 ? "gt" : "hatch"); });
            user.press(Qt::Key_1, Qt::ControlModifier);
            user.openInLibrary("sport");
            QTest::qWait(500);
            stall("a tyre edit", [&] { user.enterField("lateral.d", points == 5000 ? "1.4" : "1.3"); });
        }
    }

    void stallsOfLongWork() {
        const Scratch folder;
        User user;
        QTest::qWait(3000);
        const std::string forces = folder.write("forces.csv", forceCsv(100'000));
        user.onDialog([](QWidget& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton*>("Add to library")->isEnabled(), 20000);
            QTest::qWait(500);
            dialog.close();
        });
        stall("a fit to 100,000 rows", [&] { user.open(forces); });
        stall("a pack", [&] { user.useFileDialog(Qt::Key_G, folder.path("pack")); });
        stall("a picture", [&] { user.useFileDialog(Qt::Key_P, folder.path("picture.png")); });
        user.openInLibrary("brake-test");
        user.press(Qt::Key_6, Qt::ControlModifier);
        user.openPage("Analyse pages", 1);
        user.find<QLineEdit>("Values 1").setText("1.5:3:10000");
        stall("a sweep of 10,000 runs", [&] {
            user.click("Run sweep");
            QTRY_COMPARE_WITH_TIMEOUT(user.find<QLabel>("Sweep status").text(), "10000 of 10000 runs", 60000);
        });
    }

    /// Copies of the bundled presets in turn, each naming the latest copies of those that it is made from.
    void aProjectOfTwoThousandPresets() {
        const Scratch folder;
        const Scratch empty;
        std::map<std::string, std::string> copies;
        for (std::size_t i = 0; i < 2000; ++i) {
            const std::string name(bundledPresets()[i % bundledPresets().size()].name);
            Recipe recipe = readPresetFile(name).recipe;
            for (const auto& [original, copy] : copies) {
                recipe.renameSource(original, copy);
            }
            setName(recipe, name + '-' + std::to_string(i));
            std::filesystem::create_directory(folder.path(recipe.schema->kind));
            copies[name] = folder.path(recipe.schema->kind + '/' + name + '-' + std::to_string(i) + ".yaml");
            savePreset(recipe, copies[name]);
        }
        User user;
        QTest::qWait(3000);
        Workbench& bench = user.window.workbench();
        std::vector<qint64> times;
        for (int run = 0; run < 5; ++run) {
            user.open(empty.path());
            QTest::qWait(1000);
            QSignalSpy restored(&bench, &Workbench::restored);
            QElapsedTimer timer;
            timer.start();
            user.window.openFiles({folder.path().c_str()});
            QVERIFY(restored.wait(60'000));
            user.window.repaint();
            times.push_back(timer.elapsed());
            QCOMPARE(bench.library.documents().size(), 2000 + bundledPresets().size());
        }
        std::ranges::sort(times);
        qInfo("opening it: %lld ms", times[times.size() / 2]);
        stall("watching its files", [] {});
        Document* tyre = bench.library.find(copies["street"]);
        stall("another compound", [&] { bench.choose(tyre); });
        time("an edit of it", [&](int i) {
            tyre->edit({},
                       [i](Definition& edited) { dynamic_cast<Tyre&>(edited).lateral.d = 1.1 + 0.001 * i; });
        });
        stall("renaming it", [&] { bench.organiser.rename(*tyre, "renamed"); });
        stall("saving all", [&] { bench.saver.saveAll(); });
    }

    void edits() {
        User user;
        user.open(qEnvironmentVariable("PITBENCH_TRACK", "fellside").toStdString());
        user.press(Qt::Key_1, Qt::ControlModifier);
        auto& curve = user.find<Plot>("Lateral curve");
        const QPoint peak = curve.mapTo(&user.window, curve.pixelOf(curve.content().handles[0].at));
        QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, peak);
        time(
            "one move of a curve drag",
            [&](int i) { QTest::mouseMove(user.window.windowHandle(), peak + QPoint(i + 1, -i - 1)); },
            5); // so that a forecast is always running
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

    void forecast() {
        User user;
        user.openInLibrary("hot-lap");
        user.enterField("laps", "8");
        user.openInLibrary("street");
        const auto& strip = user.find<ForecastStrip>("Forecast");
        const auto until = [&](const std::function<bool()>& shown) {
            return [&, shown](int i) {
                const std::uint64_t before = strip.report().request;
                user.window.workbench().tyre().edit(
                    {}, [i](Definition& tyre) { dynamic_cast<Tyre&>(tyre).lateral.d = 1.1 + 0.001 * i; });
                while (strip.report().request == before || !shown()) {
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }
            };
        };
        time("an edit, to the first lap's figures", until([] { return true; }));
        time("an edit, to all eight laps'", until([&] { return strip.isCurrent(); }));
    }

    void telemetry() {
        User user;
        user.openInLibrary("hot-lap");
        user.enterField("laps", "44");
        user.press(Qt::Key_6, Qt::ControlModifier);
        auto& runs = user.find<QTreeWidget>("Runs");
        QTRY_COMPARE_WITH_TIMEOUT(runs.topLevelItemCount(), 1, 20000);
        user.click("Run scenario");
        QTRY_COMPARE_WITH_TIMEOUT(runs.topLevelItemCount(), 2, 20000);
        for (QTreeWidgetItemIterator item(&runs); *item != nullptr; ++item) {
            (*item)->setCheckState(0, (*item)->parent() == nullptr ? Qt::Checked : Qt::Unchecked);
        }
        QTest::qWait(1000);
        auto& speed = user.find<Plot>("Speed");
        for (const char* what :
             {"two hour-long runs, one move of a pan with 80% in view", "the same with 3% in view"}) {
            QTest::keyClick(&speed, Qt::Key_Plus);
            const QPoint grip = speed.mapTo(&user.window, speed.rect().center());
            QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, grip);
            QTest::qWait(1000);
            time(what,
                 [&](int i) { QTest::mouseMove(user.window.windowHandle(), grip + QPoint(3 * i + 3, 0)); });
            QTest::mouseRelease(user.window.windowHandle(), Qt::LeftButton, {}, grip);
            for (int press = 0; press < 14; ++press) {
                QTest::keyClick(&speed, Qt::Key_Plus);
            }
        }
    }
};

TEST_CLASS(WindowBench, QApplication)
#include "window_bench.moc"
