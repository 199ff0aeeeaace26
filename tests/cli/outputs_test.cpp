#include "tests/support/checks.h"
#include "tests/support/command.h"

using namespace pitbench;

namespace {

/// A scenario that names a track and a car, whose tyre has a base, with one file that nothing names.
struct SmallProject : Scratch {
    std::map<std::string, std::string> files{
        {"ring.csv", "x_m,y_m,right_m,left_m\n0,0,6,6\n150,0,6,6\n150,150,6,6\n0,150,6,6\n"},
        {"parent.yaml", "kind: tyre\nversion: 2\nlateral: {d: 1.2}\n"},
        {"child.yaml", "kind: tyre\nversion: 2\nbase: parent.yaml\nmaps: {albedo: tread.png}\n"},
        {"tread.png", "a picture"},
        {"run.yaml",
         "kind: scenario\nversion: 2\nlaps: 1\ntrack: ring.csv\nsetup: {front: {tyre: child.yaml}}\n"},
        {"broken.yaml", "kind: tyre\nversion: 2\nlateral: {d: 1.3\n"},
        {"motor.yaml", "kind: engine\nversion: 2\n"}};

    SmallProject() {
        for (const auto& [name, text] : files) {
            write(name, text);
        }
        std::filesystem::create_symlink(path("ring.csv"), path("link.csv"));
    }

    bool isUntouched() const {
        const auto entries = std::distance(std::filesystem::directory_iterator(path()), {});
        return entries == std::ssize(files) + 1 && std::ranges::all_of(files, [this](const auto& file) {
                   return readFile(path(file.first)) == file.second;
               });
    }
};

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingThatWasReadOrIsAnotherKindIsWrittenOver() {
        const SmallProject project;
        for (const auto& [command, cause] :
             {std::pair("simulate run.yaml --telemetry ring.csv", "also an input"),
              {"simulate run.yaml --telemetry link.csv", "also an input"},
              {"simulate run.yaml --save-car parent.yaml", "also an input"},
              {"export child.yaml -o parent.yaml", "also an input"},
              {"export ring.csv -o ./ring.csv --to csv", "also an input"},
              {"render child.yaml -o tread.png", "also an input"},
              {"export run.yaml --to pack -o .", "holds the input"},
              {"export street -o motor.yaml", "kind engine"},
              {"export roadster -o broken.yaml", "kind tyre"},
              {"simulate idle --save-car run.yaml", "kind scenario"},
              {"tune four-atmo -o motor.yaml", "kind engine"},
              {"schema tyre -o parent.yaml", "kind tyre"},
              {"simulate run.yaml --telemetry both --save-car ./both", "two outputs"},
              {"export street -o tyres.ini", "not as '.ini'"},
              {"export street --to tir -o a.yaml", "not as '.yaml'"},
              {"simulate run.yaml --telemetry run.ld", "not as '.ld'"},
              {"tune four-atmo -o map.msq", "not as '.msq'"}}) {
            const Result result = pitbenchIn(project, command);
            QVERIFY2(result.status == 1 && result.err.contains(cause),
                     qPrintable(command + (": " + result.err)));
            QVERIFY2(project.isUntouched(), command);
        }
        QCOMPARE(pitbenchIn(project, "export sport -o parent.yaml").status, 0);
    }

    void resultsThatCannotBePrintedFail() {
        for (const char* command : {"simulate --laps 1", "sweep brake-test --vary weather.wetness=0,1",
                                    "list", "curve street --slip-ratio 0:1:5000", "--help"}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            process.start(QCoreApplication::applicationDirPath() + "/pitbench",
                          QProcess::splitCommand(QString(command)));
            process.waitForFinished();
            QVERIFY2(process.exitCode() == 1 && process.readAllStandardError().contains("writ"), command);
        }
    }

    void guessesGoToStderrOnceHoweverDeepTheFileIs() {
        const SmallProject project;
        project.write("ring.csv", "x,y,sector\n0,0,1\n150,0,2\n150,150,3\n0,150,2\n");
        for (const char* command : {"simulate run.yaml", "validate run.yaml",
                                    "sweep --laps 1 --vary track=ring.csv --vary seed=1,2"}) {
            const Result result = pitbenchIn(project, command);
            QCOMPARE(result.status, 0);
            QCOMPARE(result.err.count(QString("ring.csv: left out: 'sector'")), 1);
        }
    }

    void telemetryIsKnownForWhatItIs() {
        const SmallProject project;
        const double distance =
            pitbenchIn(project, "simulate commute --set duration_s=120 --telemetry log.csv --json")
                .json()["distance_m"]
                .toDouble();
        for (const char* command : {"import log.csv", "validate log.csv", "simulate --track log.csv"}) {
            const Result result = pitbenchIn(project, command);
            QVERIFY2(result.status == 1 && result.err.contains("the telemetry of a run"),
                     qPrintable(result.err));
        }
        CHECK_WITHIN_PERCENT(
            pitbenchIn(project, "simulate --cycle log.csv --json").json()["distance_m"].toDouble(), distance,
            1);
    }
};

TEST_CLASS(OutputsTest)
#include "outputs_test.moc"
