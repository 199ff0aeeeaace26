#include "model/document/jobs.h"
#include "tests/support/desk.h"

#include <QSignalSpy>
#include <QThread>

using namespace pitbench;

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void theyRunInOrderAndAFailureStopsOnlyItself() {
        Jobs jobs;
        const QSignalSpy failures(&jobs, &Jobs::failed);
        QString order;
        for (const char letter : {'a', 'b', 'c'}) {
            jobs.add({}, "failed", [&, letter](const Progress&) -> Jobs::Finish {
                if (letter == 'b') {
                    throw BadInput("b", "no");
                }
                return [&, letter] { order += letter; };
            });
        }
        jobs.then([&] { order += '.'; });
        QCOMPARE(order, "");
        QTRY_COMPARE(order, "ac.");
        QCOMPARE(failures.value(0), (QVariantList{"failed", "b: no"}));
    }

    void cancellingStopsTheWorkAndDropsTheRest() {
        Jobs jobs;
        bool ran = false;
        jobs.add({}, {}, [](const Progress& progress) -> Jobs::Finish {
            for (;; QThread::msleep(1)) {
                progress(0.5);
            }
        });
        jobs.then([&] { ran = true; });
        QTRY_COMPARE(jobs.share(), 0.5);
        jobs.cancel();
        QTRY_VERIFY(!jobs.isBusy());
        QVERIFY(!ran);
    }

    void openingALongFileCanBeCancelled() {
        const Scratch folder;
        Desk desk(folder.path("presets"));
        std::string text = "kind: tyre\nversion: 2\nextras:\n  list:\n";
        for (int entry = 0; entry < 1'000'000; ++entry) {
            text += "  - 1\n";
        }
        desk.library.open(folder.write("long.yaml", text));
        QTRY_VERIFY_WITH_TIMEOUT(desk.library.jobs().share() > 0.0, 60'000);
        desk.library.jobs().cancel();
        QCOMPARE(desk.settle(), "");
        QCOMPARE(desk.library.find(folder.path("long.yaml")), nullptr);
    }

    void noCallOfTheModelRunsTheEventLoop() {
        const Scratch folder;
        Desk desk(folder.path());
        std::string track = "x,y,right,left\n";
        for (int i = 0; i < 5000; ++i) {
            const double turn = 2.0 * std::numbers::pi * i / 5000;
            track += QString("%1,%2,5,5\n")
                         .arg(8000 * std::cos(turn), 0, 'f', 3)
                         .arg(8000 * std::sin(turn), 0, 'f', 3)
                         .toStdString();
        }
        Document* circle = desk.open(folder.write("long.csv", track));
        bool heard = false;
        QTimer::singleShot(0, this, [&] { heard = true; });
        desk.garage.use(circle);
        set(circle, "surround.grip=0.5");
        desk.saver.save(*circle, folder.path("long.yaml"));
        desk.organiser.rename(*circle, "round");
        desk.library.reload(*desk.library.find("street"));
        desk.saver.saveAll();
        QVERIFY(!heard);
        QCOMPARE(desk.settle(), "");
        QTRY_VERIFY_WITH_TIMEOUT(desk.run().track.name == "round" && desk.run().track.surround.grip == 0.5,
                                 60'000);
    }
};

TEST_CLASS(JobsTest)
#include "jobs_test.moc"
