#include "model/formats/preset_saver.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <QStringEncoder>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// The file's text after it is loaded, changed and saved.
QString resaved(const std::string& text, const Settings& settings, const char* name = "p.yaml") {
    const Scratch folder;
    LoadedPreset preset = loadPreset(folder.write(name, text));
    applySettings(preset, settings);
    const Saved saved = savePreset(preset.recipe, preset.path, {preset.text, preset.path});
    if (!identical(*loadPreset(preset.path).definition, *preset.definition)) {
        return "it does not load back";
    }
    return QString::fromStdString(saved.backup.empty() ? readFile(preset.path)
                                                       : "backup: " + readFile(saved.backup));
}

constexpr auto handWritten = "# Café spec\nkind: tyre\nversion: 2\n\nlateral:   # cornering\n  d: 1.150  # "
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
        const std::string run = "kind: scenario\nversion: 2\nvehicle: gt # fast\n";
        QCOMPARE(resaved(run, {"vehicle=hatch"}), "kind: scenario\nversion: 2\nvehicle: hatch # fast\n");
        QCOMPARE(resaved(run, {"vehicle.body.mass_kg=1700"}),
                 "kind: scenario\nversion: 2\nvehicle: # fast\n  base: gt\n  body:\n    mass_kg: 1700\n");
        CHECK_CONTAINS(resaved(run, {"setup.rear.tyre=slick"}), "setup:\n  rear:\n    tyre: slick\n");
    }

    void anotherPresetDropsWhatAdjustedTheOldOneButNoComment() {
        const std::string run = "kind: scenario\nversion: 2\nvehicle: # why\n  base: gt\n  body:\n    "
                                "mass_kg: 1700 # light\nlaps: 2\n";
        QCOMPARE(resaved(run, {"vehicle=hatch"}),
                 "kind: scenario\nversion: 2\nvehicle: hatch # why\n# light\nlaps: 2\n");
        QCOMPARE(resaved(run, {"vehicle=hatch", "vehicle.steering.lock_deg=30"}),
                 "kind: scenario\nversion: 2\nvehicle: # why\n  base: hatch\n  # light\n  steering:\n    "
                 "lock_deg: 30\nlaps: 2\n");
        QCOMPARE(
            resaved("{kind: setup, version: 2, front: {tyre: {name: a, base: sport, wet_sensitivity: 2}}}",
                    {"front.tyre=slick", "front.tyre.lateral.d=2"}),
            "{kind: setup, version: 2, front: {tyre: {lateral: {d: 2}, base: slick}}}");
    }

    void tablesAndLongTextKeepTheirComments() {
        const std::string engine = "kind: engine\nversion: 2\nnotes: | # why\n  one\n  # "
                                   "two\ntorque_curve:\n- [1000, 100] # idle\n- [7000, 150]\nidle_rpm: 800\n";
        QCOMPARE(resaved(engine, {"torque_curve=1000 100; 7000 160"}),
                 QString::fromStdString(engine).replace("150", "160"));
        QCOMPARE(resaved(engine, {"torque_curve=1000 100; 4000 170; 7000 150", "notes=short"}),
                 "kind: engine\nversion: 2\nnotes: short # why\ntorque_curve:\n- [1000, 100] # idle\n- "
                 "[4000, 170]\n- [7000, 150]\nidle_rpm: 800\n");

        const QString map = "kind: ecu\nversion: 2\nrpm: [1000, 7000]\nload:\n  - 0\n  - 50\n  - "
                            "100.0\nafr:\n  - [15.0, 15.0] # coast\n"
                            "  - [14.70, 14.70] # cruise\n  # power\n  - [13.0, 12.50]\n";
        QCOMPARE(resaved(map.toStdString(), {"afr=15 15; 14.7 15.4; 13 12.5"}),
                 QString(map).replace("14.70]", "15.4]"));
        QCOMPARE(resaved(map.toStdString(), {"load=0; 100", "afr=15 15; 13 12.5"}),
                 QString(map).remove("  - 50\n").remove("- [14.70, 14.70] "));
    }

    void anchorsStayUnlessTheyShareTheChange() {
        const QString shared =
            "kind: tyre\nversion: 2\nlateral: &curve {d: 1.2} # both\nlongitudinal: *curve # same\n"
            "pressure:\n  cold_bar: &p 2.4 # set\n  optimum_bar: *p\nwet_sensitivity: 1\n";
        const std::string text = shared.toStdString();
        QCOMPARE(resaved(text, {"wet_sensitivity=2"}), QString(shared).replace("ity: 1", "ity: 2"));
        QCOMPARE(resaved(text, {"pressure.optimum_bar=2.7"}), QString(shared).replace("*p", "2.7"));
        QCOMPARE(resaved(text, {"pressure.cold_bar=2"}),
                 QString(shared).replace("2.4", "2").replace("*p", "2.4"));
        QCOMPARE(resaved(text, {"longitudinal.d=1.3"}), QString(shared).replace("*curve", "{d: 1.3}"));
    }

    void utf16AndJsonStayAsTheyWere() {
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const auto bytes = [&](const QString& text) {
                return QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text))
                    .toStdString();
            };
            const Scratch folder;
            LoadedPreset preset = loadPreset(folder.write("p.yaml", bytes(handWritten)));
            applySettings(preset, {"lateral.d=1.2"});
            QCOMPARE(savePreset(preset.recipe, preset.path, {preset.text, preset.path}).text,
                     bytes(QString(handWritten).replace("1.150", "1.2")));
        }
        const QString json = "{\n    \"version\": 2,\n    \"kind\": \"tyre\",\n    \"base\": \"sport\",\n    "
                             "\"name\": \"a\"\n}\n";
        QCOMPARE(resaved(json.toStdString(), {"name=b"}, "p.json"), QString(json).replace("\"a\"", "\"b\""));
        QCOMPARE(resaved(json.toStdString(), {"lateral.d=1.5"}, "p.json"),
                 QString(json).replace("{\n", "{\n    \"lateral\": {\"d\":1.5},\n"));
    }

    void aLayoutThatCannotBeKeptIsBackedUp() {
        const std::string explicitKey = "kind: tyre\nversion: 2\n? lateral\n: {d: 1.2} # odd\n";
        QCOMPARE(resaved(explicitKey, {"wear.worn_grip=0.5"}),
                 QString::fromStdString("backup: " + explicitKey));
    }

    void otherFilesStayNamedAcrossFoldersAndSwaps() {
        const Scratch folder;
        std::filesystem::create_directory(folder.path("sub"));
        folder.write("a.yaml", "kind: tyre\nversion: 2\nbase: sport\n");
        const std::string other =
            folder.write("b.yaml", "kind: tyre\nversion: 2\nbase: slick\nextras: {sku: 1}\n");
        LoadedPreset setup = loadPreset(folder.write(
            "s.yaml", "kind: setup\nversion: 2\nfront: {tyre: a.yaml} # mine\nrear: {tyre: street}\n"));
        applySettings(setup, {"rear.tyre=" + other});
        QCOMPARE(
            savePreset(setup.recipe, folder.path("sub/s.yaml"), {setup.text, setup.path}).text,
            "kind: setup\nversion: 2\nfront: {tyre: \"../a.yaml\"} # mine\nrear: {tyre: \"../b.yaml\"}\n");
    }

    void savingOverItsOwnBaseKeepsTheBasesValues() {
        const Scratch folder;
        const std::string parent = folder.write("parent.yaml", "kind: tyre\nversion: 2\nlateral: {d: 1.7}\n");
        folder.write("middle.yaml", "kind: tyre\nversion: 2\nbase: parent.yaml\n");
        const LoadedPreset child =
            loadPreset(folder.write("child.yaml", "kind: tyre\nversion: 2\nbase: middle.yaml\n"));
        savePreset(child.recipe, parent, {child.text, child.path});
        QCOMPARE(load<Tyre>(parent).lateral.d, 1.7);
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

TEST_CLASS(SavingTest)
#include "saving_test.moc"
