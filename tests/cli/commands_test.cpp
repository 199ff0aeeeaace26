#include "tests/support/checks.h"
#include "tests/support/command.h"

#include <QJsonArray>

using namespace pitbench;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void listsPresets() {
        QCOMPARE(run("list tyre").out.count('\n'), 7);
        CHECK_CONTAINS(run("list").out, "proving-ground");
    }

    void exportsValidatesAndDiffs() {
        const Scratch folder;
        QCOMPARE(
            pitbenchIn(folder,
                       "export --set lateral.d=1.3 street --set \"pressure.cold_bar=200 kPa\" -o mine.yaml")
                .status,
            0);
        QCOMPARE(pitbenchIn(folder, "validate mine.yaml").status, 0);
        QCOMPARE(pitbenchIn(folder, "diff street mine.yaml").out,
                 "lateral.d: 1.15 -> 1.3\npressure.cold_bar: 2.3 -> 2\n");
        QCOMPARE(pitbenchIn(folder, "export mine.yaml").out.toStdString(),
                 readFile(folder.path("mine.yaml")));
        QCOMPARE(pitbenchIn(folder, "export mine.yaml --to json").json()["lateral"]["d"].toDouble(), 1.3);

        folder.write("bad.yaml", "kind: tyre\nversion: 1\nlateral: {d: 9}\n");
        const Result bad = pitbenchIn(folder, "validate bad.yaml mine.yaml");
        QCOMPARE(bad.status, 1);
        CHECK_CONTAINS(bad.err, "bad.yaml:3:14: lateral.d: 9 is outside");
    }

    void anExportedScenarioRunsTheSame() {
        const Scratch folder;
        pitbenchIn(folder, "export hot-lap --set vehicle=hatch --set setup.rear.tyre=sport -o run.yaml");
        QCOMPARE(pitbenchIn(folder, "simulate run.yaml --json").out,
                 run("simulate --vehicle hatch --tyres street,sport --json").out);
    }

    void curvePrintsEveryCombination() {
        const QStringList lines =
            run("curve street --load-n 2000,4000 --slip-ratio -1:1:5 --slip-angle-deg -5,0,5")
                .out.trimmed()
                .split('\n');
        QCOMPARE(lines.size(), 1 + 2 * 5 * 3);
        QVERIFY(lines[0].startsWith("load_n,slip_ratio,slip_angle_deg,fx_n,fy_n"));
        QVERIFY(run("curve street").out.section('\n', 1).startsWith("4000,0,0,0,0"));
        const double peak = run("curve slick --slip-angle-deg 5.23 --wetness 1")
                                .out.section('\n', 1)
                                .section(',', 4, 4)
                                .toDouble();
        CHECK_WITHIN_PERCENT(peak, -4000 * 1.72 * (1 - 3.5 * 0.2), 0.5);
    }

    void simulatePrintsTheFixedNamesAndTelemetry() {
        const Scratch folder;
        const QJsonValue json =
            pitbenchIn(folder, "simulate --track crossover --laps 2 --json --telemetry t.csv").json();
        for (const char* key : {"simulated_s", "steps", "distance_m", "off_track_s", "fuel_start_l", "fuel_l",
                                "fuel_used_l", "mass_start_kg", "mass_kg"}) {
            QVERIFY2(json[key].isDouble(), key);
        }
        QVERIFY(json["engine_running"].toBool() && json["events"].isArray() &&
                json["wheels"]["rr"]["blown"].isBool());
        for (const char* key : {"durability", "pressure_bar", "temperature_c"}) {
            QVERIFY2(json["wheels"]["fl"][key].isDouble(), key);
        }
        QCOMPARE(json["lap_times_s"].toArray().size(), 2);
        CHECK_NEAR(json["steps"].toDouble(), 1000 * json["simulated_s"].toDouble(), 0.5);
        const QString telemetry = readFile(folder.path("t.csv")).c_str();
        QVERIFY(telemetry.startsWith("time_s,distance_m,"));
        CHECK_NEAR(telemetry.count('\n'), 20 * json["simulated_s"].toDouble(), 3.5);
    }

    void noCommandWritesOverItsInput() {
        const Scratch folder;
        const std::string track = "0,0,6,6\n200,0,6,6\n200,200,6,6\n0,200,6,6\n";
        const std::string tyre = "kind: tyre # mine\nversion: 1\n";
        folder.write("t.csv", track);
        folder.write("t.yaml", tyre);
        for (const char* command :
             {"export t.csv -o t.csv", "simulate --track t.csv --telemetry ./t.csv",
              "export t.yaml --to json -o t.yaml", "simulate --tyres t.yaml --save-car t.yaml"}) {
            CHECK_CONTAINS(pitbenchIn(folder, command).err, "is also an input");
        }
        QVERIFY(readFile(folder.path("t.csv")) == track && readFile(folder.path("t.yaml")) == tyre);
    }

    void aSavedCarCarriesOnFromTheCommandLine() {
        const Scratch folder;
        pitbenchIn(folder, "simulate --laps 1 --save-car car.yaml");
        QCOMPARE(pitbenchIn(folder, "validate car.yaml").out, "car.yaml: valid saved car\n");
        QCOMPARE(pitbenchIn(folder, "simulate car.yaml --laps 2 --json").out,
                 run("simulate --laps 2 --json").out);
    }

    void everyBundledScenarioRunsToItsOwnEnd() {
        for (const auto& [name, ending] : {std::pair("hot-lap", "finished"),
                                           {"stint", "finished"},
                                           {"pit-stop", "finished"},
                                           {"skidpad", "finished"},
                                           {"brake-test", "finished"},
                                           {"drift", "time_limit"},
                                           {"burnout", "blowout"},
                                           {"commute", "finished"},
                                           {"idle", "time_limit"}}) {
            const QJsonValue json = run(QString("simulate --json ") + name).json();
            QCOMPARE(json["end_reason"].toString(), ending);
            QCOMPARE(json["off_track_s"].toDouble(), 0.0);
        }
        QCOMPARE(run("simulate pit-stop --json").json()["events"][0]["kind"].toString(), "service");
    }

    void aCycleAndTheTuneWork() {
        const Scratch folder;
        folder.write("c.csv", "0,0\n10,36\n110,36\n");
        CHECK_CONTAINS(pitbenchIn(folder, "simulate --cycle c.csv").err, "the unit of speed is not stated");
        CHECK_WITHIN_PERCENT(pitbenchIn(folder, "simulate --cycle c.csv --cycle-unit km/h --json")
                                 .json()["distance_m"]
                                 .toDouble(),
                             1050, 1);
        QCOMPARE(run("tune six-turbo").out, run("export six-turbo-map").out);
        const QJsonValue map = run("export four-atmo-map --to json").json();
        QVERIFY(map["load_unit"] == "percent" && map["stoichiometric_afr"] == 14.7);
        QVERIFY(map["afr"].toArray().size() == map["load"].toArray().size() &&
                map["afr"][0].toArray().size() == map["rpm"].toArray().size());
    }

    void exitStatusSaysWhatWentWrong_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("simulate --set setup.fuel_l=0.01") << 0 << "out_of_fuel";
        QTest::newRow("simulate --tyres stret") << 1 << "the nearest is 'street'";
        QTest::newRow("simulate --set weather.wetnes=1") << 1 << "the nearest is 'weather.wetness'";
        QTest::newRow("simulate --track nowhere.csv") << 1 << "nowhere.csv: there is no such file";
        QTest::newRow("simulate --set step_s=0.005 --set vehicle.rear.unsprung_mass_kg=3")
            << 1 << "diverged at";
        QTest::newRow("curve street --load-n 1:2") << 1 << "from:to:count";
        QTest::newRow("diff street gt") << 1 << "kind vehicle";
        QTest::newRow("street") << 1 << "needs a display";
        QTest::newRow("simulat") << 2 << "the nearest command is 'simulate'";
        QTest::newRow("curve") << 2 << "TYRE is required";
        QTest::newRow("export street --to pdf") << 2 << "pdf";
        QTest::newRow("diff street sport slick") << 2 << "";
    }

    void exitStatusSaysWhatWentWrong() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Result result = run(QTest::currentDataTag());
        CHECK_CONTAINS(result.out + result.err, message);
        QCOMPARE(result.status, status);
        QVERIFY(!result.out.contains("nan"));
    }
};

TEST_CLASS(CommandsTest)
#include "commands_test.moc"
