#include "app/window/analyse_mode.h"
#include "model/formats/preset_loader.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"
#include "views/panels/analyse/sweep_panel.h"
#include "views/panels/forecast/forecast_strip.h"
#include "views/plots/plot.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

const ForecastStrip& settledStrip(User& user) {
    const auto& strip = user.find<ForecastStrip>("Forecast");
    static_cast<void>(QTest::qWaitFor([&] { return strip.isCurrent(); }, 20000));
    return strip;
}

void solveAndApply(User& user, const QString& goal) {
    user.click("Solve " + goal);
    QTRY_VERIFY_WITH_TIMEOUT(user.find<QPushButton>("Apply " + goal).isEnabled(), 200000);
    user.click("Apply " + goal);
}

void retype(User& user, const QString& box, const QString& text) {
    user.click(user.find<QWidget>(box), {20, 10});
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.type(text);
    if (QWidget* completions = QApplication::activePopupWidget()) {
        completions->close();
    }
}

const Scenario& driven(User& user) {
    return user.window.workbench().garage.parameters()->scenario;
}

} // namespace

class AnalyseTest : public QObject {
    Q_OBJECT

private slots:
    void aDriftCompoundLastsThreeLapsOnSolvedPressuresAndIsExported() {
        const Scratch folder;
        User user;
        QVERIFY(settledStrip(user).cells()[0].change.isEmpty());
        user.enterField("name", "drift");
        user.enterField("lateral.d", "0.95");
        user.enterField("lateral.c", "1.15");
        const ForecastStrip::Cell lap = settledStrip(user).cells()[0];
        QVERIFY2(lap.change.startsWith('+') && lap.merit < 0, qPrintable(lap.change));
        QCOMPARE(settledStrip(user).report().now.lapTime.value_or(Estimate()).value,
                 std::ranges::min(finished(driven(user)).record().lapTimes));

        user.press(Qt::Key_6, Qt::ControlModifier);
        user.openPage("Analyse pages", 2);
        solveAndApply(user, "pressure");
        const Pressure solved = driven(user).setup.rear.coldTarget();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!driven(user).setup.front.ownColdTarget && !driven(user).setup.rear.ownColdTarget);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(driven(user).setup.rear.coldTarget() == solved);
        solveAndApply(user, "life");
        CHECK_CONTAINS(settledStrip(user).cells()[2].value, "≈3.0 laps");
        user.useFileDialog(Qt::Key_E, folder.path("drift.yaml"));

        Scenario again = driven(user);
        again.setup.front.tyre = again.setup.rear.tyre = load<Tyre>(folder.path("drift.yaml"));
        QCOMPARE(again.setup.front.tyre.name, "drift");
        const Run run = finished(again);
        CHECK_NEAR(std::ranges::min(run.state().tyres, {}, &TyreState::durability).durability(), 0.005,
                   0.0046);
        CHECK_NEAR(bar.of(0.5 * (run.state().tyres[0].pressure + run.state().tyres[1].pressure)), 2.6, 0.05);
    }

    void solvedPressuresGoIntoTheSetupWithTheirCompound() {
        User user;
        user.openInLibrary("sport");
        user.enterField("lateral.d", "1.4");
        user.press(Qt::Key_6, Qt::ControlModifier);
        user.openPage("Analyse pages", 2);
        solveAndApply(user, "pressure");
        const auto& setup = dynamic_cast<const Setup&>(user.window.workbench().current().definition());
        QVERIFY(setup.front.tyre.name == "sport" && setup.rear.tyre.name == "sport" &&
                setup.rear.ownColdTarget);
        QCOMPARE(driven(user).setup.rear.tyre.lateral.d, 1.4);
    }

    void solvedCambersGoIntoTheCar() {
        User user;
        user.press(Qt::Key_6, Qt::ControlModifier);
        user.openPage("Analyse pages", 2);
        user.enterNumber("Inner over outer", "12");
        solveAndApply(user, "camber");
        CHECK_BELOW(degree.of(driven(user).vehicle.front.camber), -2.5);
    }

    void anyChannelIsPlottedAgainstAnyOtherBesideTheLapTimes() {
        User user;
        user.press(Qt::Key_6, Qt::ControlModifier);
        user.openPage("Analyse pages", 3);
        const auto& scatter = user.find<Plot>("Channel against channel");
        QTRY_VERIFY_WITH_TIMEOUT(!scatter.content().series.empty(), 20000);
        QCOMPARE(scatter.content().x.title, "Lateral (g)");
        user.choose("Channel across", "Speed");
        QVERIFY(scatter.content().x.range.max > 150.0);
        CHECK_NEAR(user.find<Plot>("Lap times").content().series[0].points[1].y(),
                   finished(driven(user)).record().lapTimes[1], 1e-6);
    }

    void savingMakesTheEditTheBaseline() {
        const Scratch folder;
        User user;
        user.enterField("rolling.resistance", "0.03");
        QVERIFY(settledStrip(user).cells()[6].change.startsWith("−"));
        user.useFileDialog(Qt::Key_S, folder.path("mine.yaml"));
        QVERIFY(
            std::ranges::all_of(settledStrip(user).cells(), &QString::isEmpty, &ForecastStrip::Cell::change));
    }

    void aDriveIsKeptOverlaidAndScrubbed() {
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.hold(Qt::Key_Up, true);
        QTRY_VERIFY_WITH_TIMEOUT(user.car().body.odometer > 15.0, 20000);
        user.hold(Qt::Key_Up, false);
        user.press(Qt::Key_6, Qt::ControlModifier);
        auto& runs = user.find<QTreeWidget>("Runs");
        QTRY_COMPARE_WITH_TIMEOUT(runs.topLevelItemCount(), 1, 20000);
        user.click("Keep drive");
        QTRY_COMPARE(runs.topLevelItemCount(), 2);
        const QImage start = user.look();

        auto& speed = user.find<Plot>("Speed");
        QCOMPARE(speed.content().series.size(), 2);
        user.click(speed, speed.pixelOf({12.0, 50.0}));
        CHECK_NEAR(user.find<Plot>("Time behind").shownCursor().x, 12.0, 4.0);
        const auto& mode = *user.window.findChild<AnalyseMode*>();
        CHECK_NEAR(mode.replayTime(), 2.5, 1.5);
        CHECK_BELOW(1.0, difference(start, user.look()));

        QTest::keyClick(&speed, Qt::Key_Plus);
        QCOMPARE(user.find<Plot>("Temperature").content().x.range.min, speed.content().x.range.min);
        CHECK_BELOW(100.0, speed.content().x.range.min);
        user.choose("Overlay by", "By time");
        CHECK_NEAR(speed.content().x.range.max, 82.3, 1.0);
        user.click("Replay");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<QPushButton>("Replay").isChecked(), 20000);
        CHECK_NEAR(mode.replayTime(), user.car().time, 0.02);
        user.click("Remove");
        QCOMPARE(user.find<Plot>("Speed").content().series.size(), 1);
    }

    void aSweepGivesACurveAMapAndATableAndCanBeCancelled() {
        User user;
        user.openInLibrary("brake-test");
        user.press(Qt::Key_6, Qt::ControlModifier);
        user.openPage("Analyse pages", 1);
        const SweepResults& results = user.window.findChild<SweepPanel*>()->results();
        retype(user, "Field 1", "driver.speed_kmh");
        retype(user, "Values 1", "50,100,5");
        user.click("Run sweep");
        QTRY_COMPARE(user.find<QLabel>("Sweep status").text(), "3 of 3 runs, 1 failed");
        const QList<QPointF> curve = user.find<Plot>("Sweep").content().series[0].points;
        CHECK_WITHIN_PERCENT(curve[1].y() / curve[0].y(), 4.0, 8); // with the square of speed

        user.choose("Figure", "Top speed (km/h)");
        user.window.findChild<QAction*>("mph")->trigger();
        const PlotContent inMiles = user.find<Plot>("Sweep").content();
        user.window.findChild<QAction*>("km/h")->trigger();
        QCOMPARE(inMiles.y.title, "Top speed (mph)");
        CHECK_WITHIN_PERCENT(inMiles.series[0].points[1].y(), 100 / 1.609344, 2);
        CHECK_CONTAINS(user.find<QLabel>("Studied run").text(), "brake-test: roadster on street");

        auto& table = user.find<QTableView>("Sweep results");
        user.click(*table.horizontalHeader()->viewport(), {30, 8});
        QCOMPARE(table.model()->index(0, 0).data().toString(), "5");

        user.openInLibrary("gt");
        CHECK_CONTAINS(user.find<QLabel>("Sweep status").text(),
                       "Out of date: these are of brake-test: roadster");

        retype(user, "Field 2", "seed");
        retype(user, "Values 2", "1:30000:30000");
        user.click("Run sweep");
        QTRY_VERIFY(results.rows().size() > 10);
        user.click("Cancel");
        QTRY_VERIFY(user.find<QLabel>("Sweep status").text().endsWith("of 90000 runs; cancelled"));
        QVERIFY(user.find<QWidget>("Sweep map").isVisible());
    }
};

TEST_CLASS(AnalyseTest, QApplication)
#include "analyse_test.moc"
