#include "render/image_file.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"

#include <QCheckBox>
#include <QLabel>
#include <QSignalSpy>
#include <QSlider>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

void tick(User& user, const QString& name) {
    user.click(user.find<QCheckBox>(name), {6, 8});
}

double shareOf(const QImage& image, int (*strong)(QRgb), int (*weak)(QRgb)) {
    const Blob blob(image, [&](QPoint at) { return strong(image.pixel(at)) > weak(image.pixel(at)) + 70; });
    return 1.0 * blob.count / (image.width() * image.height());
}

} // namespace

class StudioTest : public QObject {
    Q_OBJECT

private slots:
    void theSlidersReachThePictureAndTheGrip() {
        User user;
        QImage last = user.look();
        for (const char* name : {"Load", "Pressure", "Side force", "Width", "Aspect", "Rim", "Durability"}) {
            QTest::keyClick(&user.find<QSlider>(name), name[0] == 'L' ? Qt::Key_End : Qt::Key_Home);
            const QImage next = user.look();
            QVERIFY2(difference(std::exchange(last, next), next) > 0.05, name);
        }
        QCOMPARE(user.find<QLabel>("Grip left").text(), "60% of its grip left");
        tick(user, "Blown");
        CHECK_BELOW(0.2, difference(last, user.look()));
    }

    void theStageShowsFourTyresEachAspectAndATurntable() {
        User user;
        user.find<QSlider>("Durability").setValue(5);
        user.openPage("Studio pages", 1);
        QImage last = user.look();
        for (const char* aspect :
             {"Layer 1: oxidation", "Layer 4: cords", "Normal map", "Mask: smoothness", "The whole tyre"}) {
            user.choose("Show", aspect);
            const QImage next = user.look();
            QVERIFY2(difference(std::exchange(last, next), next) > 0.2, aspect);
        }
        user.choose("Tyre 2", "slick");
        user.choose("Tyre 3", "this tyre");
        user.choose("Tyre 4", "sport");
        const QImage four = user.look();
        user.enterNumber("Durability 4", "90");
        const QImage changed = user.look();
        QCOMPARE(difference(four, changed, {0.0, 0.0, 0.7, 1.0}), 0.0);
        CHECK_BELOW(0.5, difference(four, changed, {0.75, 0.2, 0.25, 0.6}));

        user.choose("Tyre 2", "none");
        user.look();
        user.choose("Tyre 2", "slick");
        QCOMPARE(difference(changed, user.look()), 0.0);

        QSignalSpy frames(user.window.findChild<Viewport*>(), &Viewport::frameDrawn);
        tick(user, "Turntable");
        QTRY_VERIFY(frames.size() > 10);
        tick(user, "Turntable");
        CHECK_BELOW(0.5, difference(changed, user.look()));
        frames.clear();
        user.enterField("lateral.d", "1.3"); // changes nothing that can be seen
        user.look();
        QCOMPARE(frames.size(), 0);
    }

    void anImageIsNamedWhileMissingAndReloadedWhenItChanges() {
        const Scratch folder;
        User user;
        user.open(folder.write("mine.yaml", "kind: tyre\nversion: 1\nmaps: {albedo: art/<b>skin.png}\n"));
        CHECK_BELOW(0.02, shareOf(user.look(), qBlue, qGreen));
        const auto& notice = user.find<QLabel>("Image problems");
        CHECK_CONTAINS(notice.text(), "art/<b>skin.png: the albedo map is missing");

        std::filesystem::create_directory(folder.path("art"));
        QImage skin(16, 16, QImage::Format_RGB32);
        for (const auto& [colour, channel] :
             {std::pair<Qt::GlobalColor, int (*)(QRgb)>(Qt::green, qGreen), {Qt::blue, qBlue}}) {
            skin.fill(colour);
            writeImage(skin, folder.path("art/<b>skin.png"));
            QTRY_VERIFY_WITH_TIMEOUT(shareOf(user.look(), channel, qRed) > 0.05, 15000);
            QVERIFY(!notice.isVisible());
        }
    }

    void theWindowSavesAPicture() {
        const Scratch folder;
        User user;
        user.openInLibrary("semi-slick");
        const QImage before = user.look();
        user.useFileDialog(Qt::Key_P, folder.path("shot"));
        const QImage saved(folder.path("shot.png").c_str());
        QCOMPARE(saved.size(), QSize(1920, 1080));
        CHECK_BELOW(0.001, shareOf(saved, qGreen, qBlue));
        user.openInLibrary("street");
        user.openInLibrary("semi-slick");
        QCOMPARE(difference(before, user.look()), 0.0);
    }

    void theCarShowsItsOwnTyresAndNotTheStudios() {
        User user;
        user.look();
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.choose("Camera", "Front left");
        const QImage first = user.look();
        user.choose("Front", "slick");
        CHECK_BELOW(0.1, difference(first, user.look()));
        user.choose("Front", "street");
        QCOMPARE(difference(first, user.look()), 0.0);
    }
};

TEST_CLASS(StudioTest, QApplication)
#include "studio_test.moc"
