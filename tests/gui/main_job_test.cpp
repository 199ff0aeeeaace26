#include "model/document/field_model.h"
#include "model/physics/peak_slip.h"
#include "model/schema/diff.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "views/panels/forecast/forecast_strip.h"
#include "views/plots/plot.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeView>
#include <QWindow>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

const Tyre& openTyre(User& user) {
    return dynamic_cast<const Tyre&>(user.window.workbench().current().definition());
}

/// Of the curve at the reference load.
QRectF boundsOf(const Plot& plot) {
    return QPolygonF(plot.content().series[1].points).boundingRect();
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void tuneDriveAndExport() {
        const Scratch folder;
        User user;
        QCOMPARE(openTyre(user).name, "street");

        // Drag the peak: the curve, the ellipse and the car follow, as one undo step.
        auto& curve = user.find<Plot>("Lateral curve");
        auto& ellipse = user.find<Plot>("Friction ellipse");
        const QImage before = ellipse.grab().toImage();
        user.drag(curve, curve.pixelOf(curve.content().handles[0].at), curve.pixelOf({11.0, 5400.0}));
        CHECK_NEAR(openTyre(user).lateral.d, 5400.0 / 4000.0, 0.02);
        CHECK_NEAR(degree.fromSi(peakSlip(openTyre(user).lateral, SlipAxis::Lateral)), 11.0, 0.4);
        CHECK_WITHIN_PERCENT(boundsOf(curve).bottom(), 4000.0 * openTyre(user).lateral.d, 0.1);
        CHECK_WITHIN_PERCENT(boundsOf(ellipse).right(), 4000.0 * openTyre(user).lateral.d, 0.1);
        CHECK_BELOW(0.5, difference(before, ellipse.grab().toImage()));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(openTyre(user).lateral.d, 1.15);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        const Tyre tuned = openTyre(user);
        QTRY_COMPARE(user.window.transport().frame().parameters->fitment(0).tyre.lateral.d, tuned.lateral.d);

        // Drive by keyboard, on Monza where the samples are at hand.
        if (qEnvironmentVariableIsSet("PITBENCH_SAMPLES")) {
            user.useFileDialog(Qt::Key_O, sample("tracks/Monza.csv"));
            QTRY_COMPARE(user.window.transport().frame().parameters->scenario.track.name, "Monza");
            user.openInLibrary("street");
        }
        user.press(Qt::Key_5, Qt::ControlModifier);
        const QImage grid = user.look();
        const double area = grid.width() * grid.height();
        CHECK_BELOW(area / 100,
                    countPixels(grid, [](QColor c) { return c.red() > 120 && c.green() < 80; })); // the car
        CHECK_BELOW(area / 50, countPixels(grid, [](QColor c) {
                        return c.green() > c.blue() + 25 && c.green() > c.red();
                    }));                                                                             // grass
        CHECK_BELOW(area / 50, countPixels(grid, [](QColor c) { return c.blue() > c.red() + 25; })); // sky
        user.press(Qt::Key_F5);
        user.hold(Qt::Key_Up, true);
        QTRY_VERIFY_WITH_TIMEOUT(user.car().speed() > 8.0 && user.car().input.throttle == 1.0, 20000);
        QVERIFY(!user.find<QAbstractButton>("Autopilot").isChecked());
        user.hold(Qt::Key_Up, false);

        // Hand over to the autopilot for a lap.
        user.click("Autopilot");
        user.choose("Speed", "50×");
        QTRY_VERIFY_WITH_TIMEOUT(user.car().lap.lapsDone >= 1, 60000);
        user.click("Play");
        QTRY_VERIFY(!user.window.transport().frame().playing);
        QCOMPARE(user.car().lap.offTrackTime, 0.0);
        CHECK_BELOW(user.car().tyres[0].durability(), 0.999);
        CHECK_BELOW(3.0, difference(grid, user.look()));
        const PlotContent& pressure = user.find<Plot>("Pressure").content();
        CHECK_NEAR(pressure.series[0].points.back().y(), bar.of(user.car().tyres[0].pressure), 0.01);
        CHECK_BELOW(2.4, pressure.series[0].points.back().y());
        CHECK_NEAR(user.find<Plot>("Temperature").content().series[3].points.back().y(),
                   celsius.of(user.car().tyres[3].temperature.surface()), 3.0);

        // An edit reaches the car and resets nothing.
        const double worn = user.car().tyres[0].durability();
        const double hot = bar.of(user.car().tyres[0].pressure);
        user.enterField("pressure.cold_bar", "29 psi");
        QTRY_VERIFY(bar.of(user.car().tyres[0].pressure) < hot - 0.25);
        QCOMPARE(user.car().tyres[0].durability(), worn);

        user.useFileDialog(Qt::Key_E, folder.path("tuned"));
        const auto exported = load<Tyre>(folder.path("tuned.yaml"));
        QVERIFY(identical(exported, openTyre(user)));
        QVERIFY(exported.lateral.d == tuned.lateral.d && exported.lateral.b == tuned.lateral.b);
    }

    void theInspectorSlidesAndRefuses() {
        User user;
        auto& tree = user.find<QTreeView>("Fields");
        const QPoint cell =
            tree.visualRect(dynamic_cast<FieldModel&>(*tree.model()).indexOf("longitudinal.d")).center();
        user.drag(*tree.viewport(), cell, cell + QPoint(30, 0));
        CHECK_BELOW(1.3, openTyre(user).longitudinal.d);
        QCOMPARE(user.window.workbench().undo.activeStack()->count(), 1);
        user.enterField("lateral.d", "<b>9");
        CHECK_CONTAINS(user.find<QLabel>("Refusal").text(), "expected a number, found '<b>9'");
        QCOMPARE(openTyre(user).lateral.d, 1.15);
    }

    void aBadFileAndAnUnsavedCloseLoseNothing() {
        const Scratch folder;
        User user;
        user.enterField("lateral.d", "1.3");
        QString said;
        const auto dismiss = [&](QWidget& dialog) {
            said = dynamic_cast<QMessageBox&>(dialog).text();
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape);
        };
        user.onDialog(dismiss);
        user.open(folder.write("bad.yaml", "kind: tyre\nversion: 1\nlaterl: {}\n"));
        QTRY_VERIFY(!said.isEmpty());
        CHECK_CONTAINS(said, "bad.yaml:3:1: unknown key 'laterl'; the nearest is 'lateral'");
        user.onDialog(dismiss);
        QVERIFY(!user.window.close());
        QCOMPARE(openTyre(user).lateral.d, 1.3);

        user.useFileDialog(Qt::Key_S, folder.path("mine.yaml"));
        QCOMPARE(load<Tyre>(folder.path("mine.yaml")).lateral.d, 1.3);
        user.window.close();
        QTRY_VERIFY(!user.window.isVisible());
    }

    void aFileThatChangesUnderEditsAsksFirst() {
        const Scratch folder;
        const auto write = [&](const char* grip) {
            return folder.write("a.yaml",
                                std::string("kind: tyre\nversion: 1\nlateral: {d: ") + grip + "}\n");
        };
        User user;
        user.open(write("1.2"));
        write("1.25");
        QTRY_COMPARE(openTyre(user).lateral.d, 1.25);
        user.enterField("lateral.d", "1.3");
        user.onDialog(
            [&](QWidget& dialog) { dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Yes)->click(); });
        write("1.375");
        QTRY_COMPARE(openTyre(user).lateral.d, 1.375);
        user.activate();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(openTyre(user).lateral.d, 1.3);
    }

    void aPlotIsTheSameAfterAnotherModeHasResizedIt() {
        User user;
        user.enterField("lateral.d", "1.2");
        QTest::qWait(100);
        auto& curve = user.find<Plot>("Lateral curve");
        const QImage before = curve.grab().toImage();
        for (const Qt::Key mode : {Qt::Key_6, Qt::Key_1}) {
            user.press(mode, Qt::ControlModifier);
            QTest::qWait(300);
        }
        QVERIFY(curve.grab().toImage() == before);
    }

    void aChangeOfThemeLooksLikeAStartInIt() {
        const auto tour = [](User& user) {
            QList<QImage> pictures;
            for (const Qt::Key mode : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_1}) {
                user.press(mode, Qt::ControlModifier);
                user.look();
                const auto forecast = [&] { return user.find<ForecastStrip>("Forecast").isCurrent(); };
                std::ignore = QTest::qWaitFor(forecast, 60'000);
                pictures << user.window.grab().toImage();
            }
            return pictures;
        };
        QList<QImage> dark;
        QList<QImage> changed;
        {
            User user;
            dark = tour(user);
            user.window.findChild<QAction*>("Light")->trigger();
            changed = tour(user);
        }
        User user;
        const QList<QImage> started = tour(user);
        user.window.findChild<QAction*>("Dark")->trigger();
        QVERIFY(changed != dark);
        for (qsizetype mode = 0; mode < started.size(); ++mode) {
            CHECK_BELOW(difference(changed[mode], started[mode]), 0.01);
        }
    }

    void plotsZoomAndExport() {
        const Scratch folder;
        User user;
        auto& plot = user.find<Plot>("Longitudinal curve");
        const auto span = [&] { return plot.pixelOf({10, 1000}).y() - plot.pixelOf({10, 2000}).y(); };
        const int before = span();
        user.click(plot, {30, 10});
        user.press(Qt::Key_Plus);
        CHECK_NEAR(span(), before / 0.8, 2.0);
        plot.exportTo(folder.path("p.csv").c_str());
        plot.exportTo(folder.path("p.png").c_str());
        QVERIFY(readFile(folder.path("p.csv"))
                    .starts_with("Series,Slip ratio (%),Drive or brake force (N)\n2000 N,0,0\n"));
        QCOMPARE(QImage(folder.path("p.png").c_str()).size(), plot.size() * 2);
    }
};

TEST_CLASS(MainJobTest, QApplication)
#include "main_job_test.moc"
