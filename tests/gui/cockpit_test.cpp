#include "tests/gui/support/user.h"
#include "tests/support/virtual_stick.h"

#include <QStatusBar>

#include <SDL.h>

using namespace pitbench;

class CockpitTest : public QObject {
    Q_OBJECT

private slots:
    void aPadTakesTheCarAndLetsGoWhenUnplugged() {
        const SdlSystem sdl(SDL_INIT_GAMECONTROLLER);
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        {
            const VirtualStick pad(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
            QTRY_VERIFY(user.window.statusBar()->currentMessage().contains("is connected"));
            QVERIFY(!user.window.transport().frame().playing);
            pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.0);
            pad.move(SDL_CONTROLLER_AXIS_LEFTX, -0.6);
            QTRY_VERIFY_WITH_TIMEOUT(user.car().speed() > 2.0 && user.car().body.yawRate > 0.05, 20000);
            CHECK_NEAR(user.car().input.throttle, 0.5, 0.03);
        }
        QTRY_COMPARE(user.car().input.throttle, 0.0);
    }

    void feedbackIsOffUntilChosenAndLetsGo() {
        const SdlSystem sdl(SDL_INIT_GAMECONTROLLER);
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        const Cockpit& cockpit = user.window.cockpit();
        const VirtualStick wheel(SDL_JOYSTICK_TYPE_WHEEL, VirtualStick::logitech, VirtualStick::g920);
        for (const int pedal : {1, 2, 3}) {
            wheel.move(pedal, 1.0);
        }
        QTRY_VERIFY(user.window.statusBar()->currentMessage().contains("is connected"));
        QTest::qWait(100);
        wheel.move(0, -0.3);
        wheel.move(1, 0.5);
        QTRY_VERIFY_WITH_TIMEOUT(user.car().speed() > 3.0, 20000);
        QCOMPARE(cockpit.force(), 0.0);
        user.window.findChild<QAction*>("Force feedback 50")->trigger();
        QTRY_VERIFY(cockpit.force() < 0.0);
        wheel.move(1, 1.0);
        QTest::qWait(100);

        user.press(Qt::Key_F5);
        QTRY_COMPARE(cockpit.force(), 0.0);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(cockpit.force() < 0.0);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(cockpit.force(), 0.0);
    }

    void aKeyPutsTheCarBackOnTheRoad() {
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.hold(Qt::Key_Up, true);
        user.hold(Qt::Key_Left, true);
        QTRY_VERIFY_WITH_TIMEOUT(sum(user.car().lap.offTrack) > 0.0, 30000);
        user.hold(Qt::Key_Up, false);
        user.hold(Qt::Key_Left, false);
        const double time = user.car().time;
        user.press(Qt::Key_R);
        QTRY_VERIFY(sum(user.car().lap.offTrack) == 0.0 && user.car().speed() < 0.5);
        QVERIFY(user.car().time >= time && user.car().lap.offTrackTime > 0.0);
    }

    void soundFollowsPlayAndMute() {
        User user;
        const Cockpit& cockpit = user.window.cockpit();
        user.press(Qt::Key_F5);
        QTRY_VERIFY(cockpit.isSounding());
        user.press(Qt::Key_F8);
        QVERIFY(!cockpit.isSounding());
        user.press(Qt::Key_F8);
        QVERIFY(cockpit.isSounding());
        user.press(Qt::Key_F5);
        QTRY_VERIFY(!cockpit.isSounding());
    }
};

TEST_CLASS(CockpitTest, QApplication)
#include "cockpit_test.moc"
