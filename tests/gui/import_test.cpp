#include "app/window/file_commands.h"
#include "model/defs/tyre.h"
#include "model/formats/preset_loader.h"
#include "render/maps/map_export.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "views/panels/job_bar.h"
#include "views/plots/plot.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTextBrowser>
#include <QThread>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

void drop(User& user, const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path.c_str())});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&user.window, &enter);
    QCoreApplication::sendEvent(&user.window, &release);
}

/// Drops the file, runs `look` on its preview, and then presses one of the preview's buttons.
void preview(User& user, const std::string& path, const char* button,
             const std::function<void(QWidget&)>& look) {
    bool closed = false;
    user.onDialog([&](QWidget& dialog) {
        look(dialog);
        user.click(*dialog.findChild<QPushButton*>(QTest::currentTestFailed() ? "Cancel" : button));
        closed = true;
    });
    drop(user, path);
    QTRY_VERIFY(closed);
    user.settle();
    user.activate();
}

QString reportIn(const QWidget& dialog) {
    const bool ready = dialog.findChild<QPushButton*>("Add to library")->isEnabled();
    return ready ? dialog.findChild<QTextBrowser*>("Report")->toPlainText() : "";
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFileIsShownAndOnlyThenAdded() {
        User user;
        Workbench& bench = user.window.workbench();
        const std::size_t before = bench.library.documents().size();
        preview(user, fixture("foreign/small.tir"), "Cancel", [](QWidget& dialog) {
            QTRY_VERIFY(reportIn(dialog).contains("a good fit"));
            CHECK_CONTAINS(reportIn(dialog), "Offsets at zero slip");
            QCOMPARE(dialog.findChild<Plot*>("Lateral force")->content().series.size(), 6);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("lateral.d"), "2");
            QTRY_VERIFY(reportIn(dialog).contains("d = 2 (locked)"));
        });
        QCOMPARE(bench.library.documents().size(), before);

        for (const char* file : {"a b.yaml", "a b-2.yaml"}) {
            preview(user, fixture("foreign/tyres.ini"), "Add to library", [](QWidget& dialog) {
                QTest::keyClick(dialog.findChild<QComboBox*>("Compound"), Qt::Key_Down);
                QTRY_VERIFY(reportIn(dialog).contains("lateral.d = 1.75"));
                auto* name = dialog.findChild<QLineEdit*>("Name");
                name->selectAll();
                QTest::keyClicks(name, "../a<b>");
            });
            QCOMPARE(bench.current().path(), bench.project.folder() / file);
            QCOMPARE(load<Tyre>(bench.current().path()).name, "../a<b>");
        }
        QCOMPARE(bench.garage.parameters()->scenario.setup.rear.tyre.lateral.d, 1.75);
    }

    void aGridGoesOnTheEngineAndABrokenFileSaysWhy() {
        User user;
        const Scratch folder;
        preview(user, fixture("foreign/grid.csv"), "Add to library",
                [](QWidget& dialog) { QTRY_VERIFY(reportIn(dialog).contains("exact")); });
        QCOMPARE(user.window.workbench().garage.parameters()->vehicle().engine.ecu.afr[2][2], 11.5);
        preview(user, folder.write("cut.msq", "<msq><page>"), "Cancel", [](QWidget& dialog) {
            QTRY_VERIFY(dialog.findChild<QLabel*>("Import problem") != nullptr);
            CHECK_CONTAINS(dialog.findChild<QLabel*>("Import problem")->text(), "cut short");
            QCOMPARE(reportIn(dialog), "");
        });
    }

    void aCancelledPackLeavesNothing() {
        User user;
        const Scratch folder;
        const Scenario scenario = user.window.workbench().garage.parameters()->scenario;
        user.window.findChild<FileCommands*>()->write("Writing", {}, {}, [&](const Progress& progress) {
            exportPack(scenario, folder.path("pack"), {256, 64}, [&](double share) {
                for (int wait = 0; wait < 3000; ++wait) { // so that no machine is too fast for the click
                    progress(share);
                    QThread::msleep(10);
                }
            });
        });
        QTRY_VERIFY(std::ranges::any_of(user.window.findChildren<JobBar*>(), &QWidget::isVisible));
        QTest::qWait(50);
        user.click("Cancel");
        user.settle();
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void thePackHoldsUnsavedEdits() {
        User user;
        const Scratch folder;
        user.enterField("lateral.d", "1.31");
        user.useFileDialog(Qt::Key_G, folder.path("for game"));
        QCOMPARE(load<Scenario>(folder.path("for game")).setup.front.tyre.lateral.d, 1.31);
    }

    void anOpenedTrackTellsOfItsGuesses() {
        const Scratch folder;
        User user;
        QString told;
        user.onDialog([&](QWidget& dialog) {
            told = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.close();
        });
        user.open(folder.write("oval.csv", "x,y,banking\n0,0,5\n200,0,5\n200,90,5\n0,90,5\n"));
        QTRY_VERIFY(told.contains("12 m is assumed") && told.contains("banking"));
    }
};

TEST_CLASS(ImportTest, QApplication)
#include "import_test.moc"
