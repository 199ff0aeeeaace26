#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"

#include <QLabel>
#include <QPushButton>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

QString unmetConditions(User& user) {
    QStringList unmet;
    for (const QLabel* label : user.window.findChildren<QLabel*>("Condition")) {
        if (label->text().startsWith(u'✗')) {
            unmet << label->text().mid(2);
        }
    }
    return unmet.join(", ");
}

void pullInAndSwitchOff(User& user) {
    user.click("Pull in");
    QTRY_COMPARE_WITH_TIMEOUT(unmetConditions(user), "Engine on", 60000);
    QVERIFY(!user.find<QPushButton>("Fill").isEnabled());
    user.press(Qt::Key_I);
    QTRY_COMPARE(unmetConditions(user), "");
}

void driveAway(User& user) {
    user.click("Switch off"); // which by now reads "Switch on"
    user.press(Qt::Key_5, Qt::ControlModifier);
    user.hold(Qt::Key_Up, true);
    QTRY_VERIFY_WITH_TIMEOUT(user.car().speed() > 5.0, 20000);
    user.hold(Qt::Key_Up, false);
}

/// The station comes late in the lap, so that there is time for things to go wrong first.
void placeStationLate(User& user) {
    user.press(Qt::Key_4, Qt::ControlModifier);
    user.enterField("area.distance_m", "-130");
    user.choose("Speed", "20×");
}

} // namespace

class ServiceTest : public QObject {
    Q_OBJECT

private slots:
    void runLowSputterRefuelRefitAndDriveAway() {
        User user;
        placeStationLate(user);
        user.openInLibrary("road");
        user.enterField("fuel_l", "1");
        QTRY_COMPARE(unmetConditions(user), "Outside the service area, Engine on");
        const QImage track = user.look();
        pullInAndSwitchOff(user);
        QCOMPARE(user.window.transport().frame().latestEvents.at(0).key(), "sputter");

        user.holdButton("Hold the nozzle", true);
        QTRY_VERIFY(litre.of(user.car().powertrain.fuel) > 3.0);
        user.holdButton("Hold the nozzle", false);
        QTRY_VERIFY(user.car().service.toPump == Volume{});
        const double bought = litre.of(user.car().service.fuelBought);
        CHECK_BELOW(bought, 20.0);

        const double fronts = user.car().tyres[0].durability();
        user.choose("Compound", "sport");
        user.click("Fit rear");
        user.enterNumber("Front target", "2.1");
        user.enterNumber("Rear target", "1.95");
        QTRY_COMPARE(user.find<QLabel>("Rear live").text(), "1.95 / 1.95 bar");
        const Parameters& fitted = *user.window.transport().frame().parameters;
        QVERIFY(fitted.fitment(2).tyre.name == "sport" && fitted.fitment(0).coldTarget() == bar(2.1));
        CHECK_NEAR(user.car().tyres[0].durability(), fronts, 1e-6);
        CHECK_NEAR(user.find<QLabel>("Wallet").text().toDouble(), 5000 - 280 - 1.85 * bought, 0.0101);
        CHECK_BELOW(8.0, difference(track, user.look()));
        driveAway(user);
    }

    void blowATyreLimpInAndReplaceIt() {
        const Scratch folder;
        User user;
        placeStationLate(user);
        user.openInLibrary("road");
        user.enterField("rear.durability", "0.0002");
        pullInAndSwitchOff(user);
        QVERIFY(user.car().tyres[2].blown && user.car().tyres[2].rim > celsius(30) &&
                user.car().lap.offTrackTime == 0.0);

        // The car remembers: save it, start again, and load it back.
        user.useFileDialog(Qt::Key_K, folder.path("limping v1.2"));
        user.press(Qt::Key_F6);
        QTRY_VERIFY(user.car().body.odometer < 100.0);
        user.useFileDialog(Qt::Key_O, folder.path("limping v1.2.yaml"));
        QTRY_VERIFY(user.car().body.odometer > 2000.0 && user.car().tyres[2].blown);

        user.press(Qt::Key_4, Qt::ControlModifier);
        QTRY_COMPARE(unmetConditions(user), "");
        user.click("Fit rear");
        QTRY_VERIFY(!user.car().tyres[2].blown && !user.car().tyres[3].blown);
        CHECK_BELOW(user.car().tyres[0].durability(), 1.0);
        driveAway(user);
    }
};

TEST_CLASS(ServiceTest, QApplication)
#include "service_test.moc"
