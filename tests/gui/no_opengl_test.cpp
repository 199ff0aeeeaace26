#include "tests/gui/support/user.h"

#include <QLabel>

using namespace pitbench;

class NoOpenGlTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_XCB_GL_INTEGRATION", "none"); }

private slots:
    void theViewportSaysSoAndTheRestWorks() {
        User user;
        CHECK_CONTAINS(user.find<QLabel>("No OpenGL").text(), "needs OpenGL 3.3");
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.hold(Qt::Key_W, true);
        QTRY_VERIFY(user.car().speed() > 2.0);
    }
};

TEST_CLASS(NoOpenGlTest, QApplication)
#include "no_opengl_test.moc"
