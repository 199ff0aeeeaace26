#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "views/panels/track/plan_view.h"
#include "views/panels/track/profile_plot.h"

#include <QLabel>

using namespace pitbench;
using namespace pitbench::unit;

class TrackModeTest : public QObject {
    Q_OBJECT

private slots:
    void aHillyStageIsDrawnDrivenInArrivingRainAndSaved() {
        const Scratch folder;
        User user({QString::fromStdString(folder.write(
            "shower.yaml", "kind: scenario\nversion: 2\nweather: {changes: [[5, 1]], wetting_s: 20}\n"))});
        user.press(Qt::Key_7, Qt::ControlModifier);
        user.click("New stage");
        user.settle();
        const auto scenario = [&]() -> const Scenario& {
            return user.window.workbench().garage.parameters()->scenario;
        };
        const auto points = [&] { return scenario().track.points; };
        QTRY_COMPARE(points().size(), 3);

        auto& plan = user.find<PlanView>("Plan");
        const auto pixel = [&](double x, double y) { return plan.pixelOf({x, y}).toPoint(); };
        for (const QPoint at : {pixel(430, 90), pixel(400, 250), pixel(200, 300), pixel(50, 260)}) {
            QTest::mouseDClick(&plan, Qt::LeftButton, {}, at);
        }
        QCOMPARE(points().size(), 7);
        user.click(plan, pixel(50, 260));
        user.press(Qt::Key_Delete);
        QCOMPARE(points().size(), 6);

        const auto drawn = points();
        user.drag(plan, pixel(150, 0), pixel(150, -60));
        CHECK_NEAR(points()[1].y.value(), -60.0, 4.0);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(points() == drawn);

        user.click(plan, pixel(430, 90));
        user.enterNumber("Height", "20");
        user.enterNumber("Banking", "-8");
        user.choose("Surface", "gravel");
        auto& profile = user.find<ProfilePlot>("Height profile");
        const QPointF handle = profile.content().handles[4].at;
        user.drag(profile, profile.pixelOf(handle), profile.pixelOf({handle.x(), 15.0}));
        CHECK_NEAR(points()[4].z.value(), 15.0, 1.0);
        QTRY_VERIFY(user.find<QLabel>("Track status").text().contains("km/h"));

        user.press(Qt::Key_S, Qt::ControlModifier);
        user.settle();
        const auto saved = load<Track>(user.window.workbench().current().path().string());
        QVERIFY(!saved.closed && saved.points == points());
        QVERIFY(saved.points[3].z == metre(20) && saved.points[3].banking == degree(-8) &&
                saved.surfaceAt(saved.points[3]) == Surface::Gravel);

        user.press(Qt::Key_5, Qt::ControlModifier);
        user.choose("Speed", "20×");
        user.press(Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(user.car().lap.lapsDone, 1, 60000);
        CHECK_BELOW(0.7, user.car().weather.wetness);
    }
};

TEST_CLASS(TrackModeTest, QApplication)
#include "track_mode_test.moc"
