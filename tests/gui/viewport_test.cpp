#include "render/viewport.h"
#include "tests/gui/support/user.h"

#include <QSlider>
#include <QWindow>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

void slide(User& user, const QString& name, Qt::Key key, int presses = 1) {
    for (int i = 0; i < presses; ++i) {
        QTest::keyClick(&user.find<QSlider>(name), key);
    }
}

/// Turns the studio's camera to face the sidewall from just above the floor.
void lookFromTheSide(User& user) {
    QWindow* view = user.window.findChild<Viewport*>()->nativeWindow();
    QTest::mousePress(view, Qt::LeftButton, {}, {300, 200});
    QTest::mouseMove(view, {300 - 89, 200 - 50});
    QTest::mouseRelease(view, Qt::LeftButton, {}, {300 - 89, 200 - 50});
}

/// The pixels that the tyre covers in a picture, given another in which it is a different colour.
QRect changedArea(const QImage& a, const QImage& b, int fromRow, int toRow) {
    QRect area;
    for (int y = fromRow; y < toRow; ++y) {
        for (int x = 0; x < a.width(); ++x) {
            area |= std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 2 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return area;
}

struct Outline {
    int bottom = 0;
    int flatLength = 0; ///< Of its lowest three rows.
};

/// Wear recolours the tyre and nothing else, which picks it out from its shadow.
Outline outlineOf(User& user) {
    const QImage fresh = user.look();
    slide(user, "Durability", Qt::Key_Home);
    const QImage worn = user.look();
    slide(user, "Durability", Qt::Key_End);
    const int bottom = changedArea(fresh, worn, 0, fresh.height()).bottom();
    return {bottom, changedArea(fresh, worn, bottom - 2, bottom + 1).width()};
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void wearShowsAtEveryStage() {
        User user;
        const QImage fresh = user.look();
        QImage last = fresh;
        for (int stage = 0; stage < 5; ++stage) {
            slide(user, "Durability", Qt::Key_PageDown, 2);
            const QImage next = user.look();
            CHECK_BELOW(0.3, difference(last, next, {0.3, 0.1, 0.4, 0.8}));
            QCOMPARE(difference(fresh, next, {0.0, 0.0, 0.2, 1.0}), 0.0);
            last = next;
        }
    }

    void theFootprintIsFlatOnTheRoadAtAnySpin() {
        User user;
        lookFromTheSide(user);
        const Outline firm = outlineOf(user);
        slide(user, "Pressure", Qt::Key_Home);
        const Outline soft = outlineOf(user);
        CHECK_NEAR(soft.bottom, firm.bottom, 2);
        CHECK_BELOW(1.4 * firm.flatLength, soft.flatLength);
        for (int turn = 0; turn < 3; ++turn) {
            slide(user, "Turn", Qt::Key_PageUp, 5);
            const Outline turned = outlineOf(user);
            CHECK_NEAR(turned.bottom, soft.bottom, 1);
            CHECK_WITHIN_PERCENT(turned.flatLength, soft.flatLength, 15);
        }
    }

    void lowPressureLeavesTheTopAlone() {
        User user;
        Viewport& viewport = *user.window.findChild<Viewport*>();
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.choose("Camera", "Front left wheel");
        user.look();
        // The hub is held where it is, so that only the tyre's own shape can change.
        Frame frame = user.window.transport().frame();
        frame.state.wheels.height = allLanes(-0.045);
        viewport.showDrive(frame.parameters, frame.state, 0.0);
        const QImage bulging = user.look();
        frame.state.contact.patchPerLoad *= 6.0F;
        viewport.showDrive(frame.parameters, frame.state, 0.0);
        const QImage flattened = user.look();
        QCOMPARE(difference(bulging, flattened, {0.0, 0.0, 1.0, 0.5}), 0.0);
        CHECK_BELOW(0.5, difference(bulging, flattened, {0.35, 0.7, 0.3, 0.2}));
    }

    void eachWheelShowsItsOwnDurability() {
        User user;
        Viewport& viewport = *user.window.findChild<Viewport*>();
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.press(Qt::Key_C);
        const Frame frame = user.window.transport().frame();
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            user.press(Qt::Key_C);
            const auto withWorn = [&](int worn) {
                State state = frame.state;
                state.tyres[worn].durability = 0.05;
                viewport.showDrive(frame.parameters, state, 0.0);
                return user.look();
            };
            const QImage other = withWorn(3 - wheel);
            CHECK_BELOW(1.0, difference(other, withWorn(wheel), {0.35, 0.2, 0.3, 0.65}));
        }
    }

    void theCarShowsItsOwnTyresAndNotTheStudios() {
        User user;
        user.look();
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.choose("Camera", "Front left wheel");
        const QImage first = user.look();
        user.choose("Front", "slick");
        CHECK_BELOW(0.1, difference(first, user.look()));
        user.choose("Front", "street");
        QCOMPARE(difference(first, user.look()), 0.0);
    }

    void sizeAndCompoundChangeThePicture() {
        User user;
        const QImage street = user.look();
        user.openInLibrary("slick");
        const QImage slick = user.look();
        CHECK_BELOW(1.0, difference(street, slick, {0.3, 0.1, 0.4, 0.8}));
        slide(user, "Aspect", Qt::Key_End);
        CHECK_BELOW(5.0, difference(slick, user.look(), {0.3, 0.1, 0.4, 0.8}));
    }
};

QTEST_MAIN(ViewportTest)
#include "viewport_test.moc"
