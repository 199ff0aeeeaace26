#include "tests/support/checks.h"
#include "tests/support/command.h"

#include <QJsonArray>

using namespace pitbench;

namespace {

constexpr auto grid = "sweep brake-test --set setup.front.tyre.longitudinal.e=0.1 --vary "
                      "setup.front.tyre=street,slick --vary driver.speed_kmh=5:105:6 "
                      "--vary step_s=0.001,0.005";

QString cell(const QString& csv, int row, const QString& column) {
    return csv.section('\n', row, row).split(',').value(csv.section('\n', 0, 0).split(',').indexOf(column));
}

Result checked(const std::string& expect) {
    const Scratch folder;
    folder.write("s.yaml", "kind: scenario\nversion: 1\nbase: hot-lap\nlaps: 2\nexpect:\n" + expect);
    return pitbenchIn(folder, "check s.yaml");
}

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT

private slots:
    void aSweepIsTheSameOnAnyThreadsOrShards() {
        const Result whole = run(grid);
        QCOMPARE(whole.status, 0);
        QCOMPARE(whole.out.count('\n'), 25);
        QCOMPARE(run(grid + QString(" --jobs 1")).out, whole.out);
        for (const int shards : {5, 30}) {
            QString joined = whole.out.section('\n', 0, 0) + '\n';
            for (int shard = 1; shard <= shards; ++shard) {
                joined += run(grid + QString(" --shard %1/%2").arg(shard).arg(shards)).out.section('\n', 1);
            }
            QCOMPARE(joined, whole.out);
        }
    }

    void handlingFiguresAreTheSameInSweepsAndExpectations() {
        const QJsonObject sheet = QJsonDocument::fromJson(run("handling --json").out.toUtf8()).object();
        const QString csv = run("sweep --laps 1 --handling --vary vehicle.rear.toe_deg=0,0.5").out;
        for (const char* key : {"zero_to_100_s", "quarter_mile_s", "stop_from_100_m", "skidpad_g",
                                "slalom_kmh", "front_ride_hz", "rear_ride_hz", "understeer_deg_per_g",
                                "roll_deg_per_g", "yaw_response_s", "yaw_overshoot"}) {
            QVERIFY2(sheet[key].isDouble(), key);
            QCOMPARE(cell(csv, 1, key).toDouble(), sheet[key].toDouble());
        }
        QCOMPARE(cell(csv, 1, "handling.top_speed_kmh").toDouble(), sheet["top_speed_kmh"].toDouble());
        QCOMPARE(checked("  skidpad_g: [0.9, 1.2]\n  handling: {top_speed_kmh: [200, 240]}\n").status, 0);
        const Result failed = checked("  zero_to_100_s: {max: 3}\n");
        QCOMPARE(failed.status, 1);
        CHECK_CONTAINS(failed.out, "above 3");
    }

    void eachRowEqualsSimulateOrSaysWhyItFailed() {
        const QString csv = run(grid).out;
        CHECK_CONTAINS(csv.section('\n', 1, 1), "street,5,0.001,invalid,,");
        CHECK_CONTAINS(csv.section('\n', 1, 1), "10 km/h or more");
        // The setting inside the swapped preset still holds.
        const QJsonValue alone = run("simulate brake-test --json --set setup.front.tyre.longitudinal.e=0.1 "
                                     "--set setup.front.tyre=slick --set driver.speed_kmh=105")
                                     .json();
        QCOMPARE(cell(csv, 23, "distance_m").toDouble(), alone["distance_m"].toDouble());
        QCOMPARE(cell(csv, 23, "wheels.fl.durability").toDouble(),
                 alone["wheels"]["fl"]["durability"].toDouble());
        CHECK_CONTAINS(run("sweep brake-test --vary weather.wetness=2").out, "weather.wetness: 2 is outside");
    }

    void aBadSweepIsRefusedBeforeItRuns() {
        CHECK_CONTAINS(run("sweep --vary lap=1,2").err, "nearest is 'laps'");
        CHECK_CONTAINS(run("sweep --vary laps=1 --vary laps=2").err, "varied twice");
        CHECK_CONTAINS(run("sweep --vary laps=1 --shard 0/2").err, "I from 1 to N");
        CHECK_CONTAINS(run("sweep --vary laps=1:9:9000 --vary seed=1:9:9000").err, "limit of 10000000");
        CHECK_CONTAINS(run("sweep --vary vehicle=gt,gtt").err, "nearest is 'gt'");
        QCOMPARE(run("sweep").status, 2);
    }

    void theSolversSettingsGoStraightToSimulate() {
        const QJsonValue solved = run("solve pressure --tyres sport --laps 2 --json").json();
        QVERIFY(solved["reached"].toBool());
        const QJsonValue wheels = run(QString("simulate --tyres sport --laps 2 --json --set %1 --set %2")
                                          .arg(solved["set"][0].toString(), solved["set"][1].toString()))
                                      .json()["wheels"];
        QCOMPARE(wheels["fl"]["cold_bar"], solved["front_cold_bar"]);
        CHECK_NEAR(0.5 * (wheels["rl"]["pressure_bar"].toDouble() + wheels["rr"]["pressure_bar"].toDouble()),
                   solved["rear_optimum_bar"].toDouble(), 0.002);
        CHECK_CONTAINS(run("solve fuel --set rates.fuel=40").out, "Unreachable.");
    }

    void checkHoldsASummaryToItsRanges() {
        QCOMPARE(run("check brake-test skidpad").status, 0);
        const Result broken = run("check brake-test --set setup.front.tyre.longitudinal.d=0.6");
        QCOMPARE(broken.status, 1);
        CHECK_CONTAINS(broken.out, "FAIL  brake-test: distance_m is");
        QCOMPARE(checked("  Best_Lap_s: {max: 1.5 min}\n  wheels:\n    fl: {durability: [0.9, 1], blown: "
                         "false}\n  wheels.rr.pressure_bar: [30 psi, ~]\n")
                     .status,
                 0);
        const Result laps = checked("  lap_times_s: [60, 85]\n");
        CHECK_CONTAINS(laps.out, "FAIL  s.yaml: lap 1 of lap_times_s");
        CHECK_CONTAINS(laps.out, "ok    s.yaml: lap 2 of lap_times_s");
        CHECK_CONTAINS(run("check hot-lap").err, "nothing to check");
    }

    void aBadExpectationNamesItsPlace() {
        CHECK_CONTAINS(checked("  best_lap: [1, 2]\n").err,
                       "s.yaml:6:3: expect.best_lap: 'best_lap' is not a figure of the summary; the nearest "
                       "is 'best_lap_s'");
        CHECK_CONTAINS(checked("  laps: [3, 2]\n").err, "the least is above the most");
        CHECK_CONTAINS(checked("  fuel_l: [30,5, 40,5]\n").err, "decimal points");
        CHECK_CONTAINS(checked("  fuel_l: {min: 1, maxx: 2}\n").err, "min and max");
        CHECK_CONTAINS(checked("  fuel_l: []\n").err, "expected [least, most]");
        CHECK_CONTAINS(checked("  end_reason: done\n").err, "finished, time_limit");
    }

    void expectationsSurviveAnExport() {
        const Scratch folder;
        for (const QString name : {"b.yaml", "b.json"}) {
            QCOMPARE(pitbenchIn(folder, "export brake-test -o " + name).status, 0);
            QCOMPARE(pitbenchIn(folder, "check " + name).out.count("ok  "), 2);
        }
    }
};

TEST_CLASS(StudiesTest)
#include "studies_test.moc"
