#include "model/document/disk_watch.h"
#include "model/document/recovery.h"
#include "tests/support/desk.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QSignalSpy>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

constexpr auto own = "kind: tyre\nversion: 1\nlateral: {d: 1.2} # mine\n";

double gripOf(const Document* document) {
    return dynamic_cast<const Tyre&>(document->definition()).lateral.d;
}

void setGrip(Document* document, double grip) {
    document->edit("grip", [&](Definition& tyre) { dynamic_cast<Tyre&>(tyre).lateral.d = grip; });
}

int copiesIn(const Scratch& folder) {
    int count = 0;
    for (QDirIterator files(folder.path("recovery").c_str(), {"*.yaml"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext(); files.next()) {
        ++count;
    }
    return count;
}

struct Program : Desk {
    explicit Program(const std::string& folder)
        : Desk(folder + "presets", false), recovery(library, (folder + "recovery").c_str()) {}

    std::size_t recover() {
        std::size_t count = 0;
        QObject::connect(&recovery, &Recovery::restored,
                         [&](const std::vector<Document*>& all) { count = all.size(); });
        recovery.restore();
        settle();
        return count;
    }

    Recovery recovery;
};

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

private slots:
    /// Run again by the next test, as the program that it kills.
    void editUntilKilled() {
        if (const std::string folder = qgetenv("PITBENCH_VICTIM").toStdString(); !folder.empty()) {
            Program program(folder);
            program.project.restoreBench();
            for (const auto& [name, grip] : {std::pair(std::string("slick"), 2.1),
                                             {folder + "a.yaml", 1.3},
                                             {folder + "gone\n#.yaml", 1.4},
                                             {"used", 0.5}}) {
                setGrip(program.open(name), grip);
            }
            for (const std::string& name :
                 {std::string("stint"), std::string("gt"), folder + "gone\n#.yaml"}) {
                program.garage.use(program.open(name));
            }
            program.garage.bind("setup.rear.tyre", program.open("slick"));
            program.open("used")->undoStack().undo();
            QTest::qWait(60'000);
        }
        QVERIFY2(qEnvironmentVariableIsEmpty("PITBENCH_VICTIM"), "it was not killed");
    }

    void unsavedEditsComeBackAfterAKill() {
        const Scratch folder;
        folder.write("a.yaml", own);
        folder.write("gone\n#.yaml", own);
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment()
                              << "PITBENCH_VICTIM=" + QString(folder.path().c_str()));
        victim.start(QCoreApplication::applicationFilePath(), {"safekeeping", "editUntilKilled"});
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(folder), 3, 30'000);
        QVERIFY2(Program(folder.path()).recover() == 0, "a running program keeps its edits");
        victim.kill();
        victim.waitForFinished();
        std::filesystem::remove(folder.path("gone\n#.yaml"));
        folder.write("a.yaml", std::string(own) + "wet_sensitivity: 2\n");
        {
            Program next(folder.path());
            QCOMPARE(next.recover(), 3);
            QTest::qWait(200);
            QTRY_COMPARE(copiesIn(folder), 3);
            QCOMPARE(gripOf(next.open("slick")), 2.1);
            QCOMPARE(std::ranges::count(next.library.documents("tyre"), 1.4, gripOf), 1);
            next.project.restoreBench();
            const Scenario& run = next.garage.parameters()->scenario;
            QCOMPARE(run.name, "stint");
            QCOMPARE(run.vehicle.name, "gt");
            QCOMPARE(run.setup.front.tyre.lateral.d, 1.4);
            QCOMPARE(run.setup.rear.tyre.lateral.d, 2.1);
            Document* file = next.open(folder.path("a.yaml"));
            next.save(file);
            QCOMPARE(readFile(file->path()),
                     "kind: tyre\nversion: 2\nlateral: {d: 1.3} # mine\nwet_sensitivity: 2\n");
            file->undoStack().undo();
            QCOMPARE(gripOf(file), 1.2);
        }
        QVERIFY2(Program(folder.path()).recover() == 0, "an orderly end leaves nothing");
    }

    void copiesThatVersionOneLeftComeBack() {
        const Scratch folder;
        std::filesystem::create_directories(folder.path("recovery/dead"));
        const QString car = readFile(fixture("version-1/vehicle.yaml")).c_str();
        folder.write("recovery/dead/0.saved", car.toStdString());
        folder.write(
            "recovery/dead/0.yaml",
            "# Unsaved edits to hatch\n" +
                QString(car).replace(QRegularExpression("lock_deg: .*"), "lock_deg: 44").toStdString());
        Program next(folder.path());
        QCOMPARE(next.recover(), 1);
        QVERIFY(as<Vehicle>(next.open("hatch")).steering.lock == degree(44));
        QVERIFY(as<Vehicle>(next.open("hatch")).body.mass == kilogram(1190));
    }

    void anEditDuringASlowSaveStaysUnsaved() {
        const Scratch folder;
        Desk desk(folder.path());
        std::string text = std::string(own) + "extras:\n";
        for (int entry = 0; entry < 20'000; ++entry) {
            text += "  key" + std::to_string(entry) + ": 1\n";
        }
        Document* tyre = desk.open(folder.write("a.yaml", text));
        QTimer editor;
        editor.callOnTimeout([&] { setGrip(tyre, gripOf(tyre) + 1e-4); });
        editor.start(30);
        desk.save(tyre);
        editor.stop();
        QCOMPARE(tyre->isModified(), load<Tyre>(tyre->path()).lateral.d != gripOf(tyre));
    }

    void aFailedSaveLeavesTheEditsOpen() {
        const Scratch folder;
        Desk desk(folder.path());
        Document* tyre = desk.open(folder.write("a.yaml", own));
        setGrip(tyre, 1.3);
        CHECK_CONTAINS(desk.save(tyre, "/dev/full"), "No space left on device");
        QVERIFY(tyre->isModified() && tyre->path() == folder.path("a.yaml"));
        QCOMPARE(gripOf(tyre), 1.3);
    }

    void aChangedFileReloadsWhenCleanAndAsksWhenNot() {
        const Scratch folder;
        Desk desk(folder.path());
        const DiskWatch watch(desk.project);
        const QSignalSpy conflicts(&watch, &DiskWatch::conflict);
        QSignalSpy said(&watch, &DiskWatch::announced);
        Document* tyre = desk.open(folder.write("a.yaml", own));
        const Document* setup =
            desk.open(folder.write("s.yaml", "kind: setup\nversion: 1\nfront: {tyre: a.yaml}\n"));
        const auto rewrite = [&](const char* grip) {
            folder.write("a.yaml", QString(own).replace("1.2", grip).toStdString());
        };

        rewrite("1.25");
        QTRY_COMPARE(gripOf(tyre), 1.25);
        QCOMPARE(dynamic_cast<const Setup&>(setup->definition()).front.tyre.lateral.d, 1.25);
        rewrite("lots");
        QTRY_COMPARE(said.size(), 2);
        CHECK_CONTAINS(said.last().front().toString(), "a.yaml:3:14");
        QCOMPARE(gripOf(tyre), 1.25);

        std::filesystem::remove(tyre->path());
        QTRY_VERIFY(tyre->isModified());
        rewrite("1.275");
        QTRY_VERIFY(gripOf(tyre) == 1.275 && !tyre->isModified());

        setGrip(tyre, 1.5);
        desk.save(tyre);
        setGrip(tyre, 1.6);
        QTest::qWait(400);
        QCOMPARE(conflicts.size(), 0);
        rewrite("1.4444");
        QTRY_COMPARE(conflicts.size(), 1);
        QCOMPARE(gripOf(tyre), 1.6);

        const std::string added = folder.write("b.yaml", own);
        QTRY_VERIFY(desk.library.find(added) != nullptr);
    }
};

TEST_CLASS(SafekeepingTest)
#include "safekeeping_test.moc"
