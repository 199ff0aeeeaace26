#include "model/formats/preset_saver.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <sys/resource.h>

#include <csignal>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// The file's text after it is loaded, changed and saved.
QString resaved(const std::string& text, const Settings& settings) {
    const Scratch folder;
    const LoadedPreset preset = loadPreset(folder.write("p.yaml", text));
    applySettings(*preset.definition, settings);
    const Saved saved = savePreset(*preset.definition, preset.path, {preset.text, preset.path});
    if (!identical(*loadPreset(preset.path).definition, *preset.definition)) {
        return "it does not load back";
    }
    return QString::fromStdString(saved.backup.empty() ? readFile(preset.path)
                                                       : "backup: " + readFile(saved.backup));
}

constexpr auto handWritten = "# Café spec\nkind: tyre\nversion: 1\n\nlateral:   # cornering\n  d: 1.150  # "
                             "measured\n  b: 13\npressure: {cold_bar: 2.3}\n# the end\n";

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void changingOneValueChangesOnlyThatValue() {
        QCOMPARE(resaved(handWritten, {}), handWritten);
        QCOMPARE(resaved(handWritten, {"lateral.d=1.2"}), QString(handWritten).replace("1.150", "1.2"));
        const std::string windows = "\xEF\xBB\xBF" + QString(handWritten).replace("\n", "\r\n").toStdString();
        QCOMPARE(resaved(windows, {"lateral.b=9", "lateral.c=1.5"}),
                 QString::fromStdString(windows).replace("b: 13", "b: 9\r\n  c: 1.5"));
    }

    void missingKeysAreAddedInPlace() {
        QCOMPARE(
            resaved(handWritten, {"pressure.max_bar=4", "wear.grip_threshold=0.1"}),
            QString(handWritten)
                .replace("{cold_bar: 2.3}", "{max_bar: 4, cold_bar: 2.3}\nwear:\n  grip_threshold: 0.1"));
    }

    void namedPresetsStayNamed() {
        const std::string run = "kind: scenario\nversion: 1\nvehicle: gt # fast\n";
        QCOMPARE(resaved(run, {"vehicle=hatch"}), "kind: scenario\nversion: 1\nvehicle: hatch # fast\n");
        QCOMPARE(resaved(run, {"vehicle.body.mass_kg=1700"}),
                 "kind: scenario\nversion: 1\nvehicle:\n  base: gt\n  body:\n    mass_kg: 1700\n# fast\n");
        CHECK_CONTAINS(resaved(run, {"setup.rear.tyre=slick"}), "setup:\n  rear:\n    tyre: slick\n");
    }

    void tablesAndLongTextKeepTheirComments() {
        const std::string engine = "kind: engine\nversion: 1\nnotes: | # why\n  one\n  # "
                                   "two\ntorque_curve:\n- [1000, 100] # idle\n- [7000, 150]\nidle_rpm: 800\n";
        QCOMPARE(resaved(engine, {"torque_curve=1000 100; 7000 160"}),
                 QString::fromStdString(engine).replace("150", "160"));
        QCOMPARE(resaved(engine, {"torque_curve=1 2; 3 4; 5 6", "notes=short"}),
                 "kind: engine\nversion: 1\nnotes: short\n# why\ntorque_curve:\n  - [1, 2]\n  - [3, 4]\n  - "
                 "[5, 6]\n# idle\nidle_rpm: 800\n");
    }

    void aLayoutThatCannotBeKeptIsBackedUp() {
        const std::string shared =
            "kind: tyre\nversion: 1\nlateral: &curve {d: 1.2} # both\nlongitudinal: *curve\n";
        QCOMPARE(resaved(shared, {"lateral.d=1.3"}), QString::fromStdString("backup: " + shared));
    }

    void otherFilesStayNamedAcrossFoldersAndSwaps() {
        const Scratch folder;
        std::filesystem::create_directory(folder.path("sub"));
        folder.write("a.yaml", "kind: tyre\nversion: 1\nbase: sport\n");
        const std::string other =
            folder.write("b.yaml", "kind: tyre\nversion: 1\nbase: slick\nextras: {sku: 1}\n");
        const LoadedPreset setup = loadPreset(folder.write(
            "s.yaml", "kind: setup\nversion: 1\nfront: {tyre: a.yaml} # mine\nrear: {tyre: street}\n"));
        applySettings(*setup.definition, {"rear.tyre=" + other});
        QCOMPARE(
            savePreset(*setup.definition, folder.path("sub/s.yaml"), {setup.text, setup.path, {other}}).text,
            "kind: setup\nversion: 1\nfront: {tyre: \"../a.yaml\"} # mine\nrear: {tyre: \"../b.yaml\"}\n");
    }

    void aFailedWriteLeavesTheOldFileWhole() {
        const Scratch folder;
        const std::string path = folder.write("p.yaml", handWritten);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit full{200, limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        const QString message = refusal([&] { savePreset(Tyre{}, path); });
        setrlimit(RLIMIT_FSIZE, &limit);
        CHECK_CONTAINS(message, "p.yaml: cannot write the file");
        QCOMPARE(readFile(path), handWritten);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }

    void savingKeepsLinksAndPermissions() {
        namespace fs = std::filesystem;
        const Scratch folder;
        const std::string real = folder.write("real.yaml", "old");
        fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink(real, folder.path("link.yaml"));
        writeFile(folder.path("link.yaml"), "new");
        QCOMPARE(readFile(real), "new");
        QCOMPARE(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
