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
