#include "model/defs/scenario.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"

using namespace pitbench;

namespace {

struct Studio : Scratch {
    Studio() {
        std::filesystem::create_directories(path("cars/.git"));
        std::filesystem::create_directories(path("cars/tests"));
        write("cars/.git/broken.yaml", "kind: [");
        write("cars/ci.yml", "jobs: {}\n");
        write("cars/soft.yaml", "kind: tyre\nversion: 1\nbase: street\n");
        write("cars/tests/stop.yaml",
              "kind: scenario\nversion: 2\nbase: brake-test\nsetup: {front: {tyre: ../soft.yaml}}\n");
        write("cars/tests/play.yaml", "kind: scenario\nversion: 2\n");
    }
};

} // namespace

class ProjectCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void validateAndCheckTakeTheFolder() {
        const Studio folder;
        Result result = pitbenchIn(folder, "validate cars");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "cars/soft.yaml: valid tyre\ncars/tests/play.yaml: valid "
                             "scenario\ncars/tests/stop.yaml: valid scenario\n");
        QCOMPARE(result.err, "cars/ci.yml: left out, being no preset\n");
        result = pitbenchIn(folder, "check cars/");
        QCOMPARE(result.status, 0);
        CHECK_CONTAINS(result.out, "1 of 1 scenarios passed");

        folder.write("cars/soft.yaml", "kind: tyre\nversion: 1\nlateral: {d: 99}\n");
        for (const char* command : {"validate cars", "check cars", "export cars -o out"}) {
            result = pitbenchIn(folder, command);
            QCOMPARE(result.status, 1);
            CHECK_CONTAINS(result.err, "soft.yaml:3:14:");
        }
        QVERIFY(!std::filesystem::exists(folder.path("out")));
    }

    void exportWritesEveryPresetWholeAndNeverOverAnInput() {
        const Studio folder;
        QCOMPARE(pitbenchIn(folder, "export cars --to json -o out").status, 0);
        const auto original = load<Scenario>(folder.path("cars/tests/stop.yaml"));
        std::filesystem::remove(folder.path("out/soft.json"));
        QVERIFY(identical(load<Scenario>(folder.path("out/tests/stop.json")), original));
        CHECK_CONTAINS(pitbenchIn(folder, "export cars -o cars/out").err, "inside the project");
        folder.write("cars/tests/soft.yaml", "kind: tyre\nversion: 2\nbase: ../soft.yaml\n");
        CHECK_CONTAINS(pitbenchIn(folder, "export cars/tests -o cars").err, "also an input");
    }

    void newCarTakesASpecSheetInAnyUnits() {
        const Scratch folder;
        const QString sheet =
            "new-car --name kit --category sports --mass-kg 2000lb --wheelbase-m 2,3 --drive rear "
            "--torque-nm 200 --tyre-size 205/45R17 -o kit.yaml --power-kw ";
        QCOMPARE(pitbenchIn(folder, sheet + "180hp").status, 0);
        CHECK_NEAR(load<Vehicle>(folder.path("kit.yaml")).body.mass.value(), 907.185, 0.001);
        QCOMPARE(pitbenchIn(folder, "simulate --vehicle kit.yaml --laps 1").status, 0);
        CHECK_CONTAINS(pitbenchIn(folder, sheet + "900").err, "power_kw: with this torque it would peak at");
    }
};

TEST_CLASS(ProjectCommandsTest)
#include "project_test.moc"
