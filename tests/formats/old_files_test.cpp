#include "model/defs/kinds.h"
#include "model/formats/migration.h"
#include "model/formats/preset_saver.h"
#include "model/formats/preset_tree.h"
#include "model/formats/saved_car.h"
#include "model/formats/yaml_parser.h"
#include "tests/fuzz/readers.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace pitbench;

namespace {

/// The paths of the values in `old` that `now` lacks or holds differently. New keys are no loss.
QString lost(const Tree& old, const Tree* now, const QString& path = {}) {
    if (old.key == "version") {
        return {};
    }
    if (now == nullptr || old.shape != now->shape || old.text != now->text ||
        (old.shape == Tree::Shape::List && old.children.size() != now->children.size())) {
        return path + ' ';
    }
    QString paths;
    for (std::size_t i = 0; i < old.children.size(); ++i) {
        const Tree& child = old.children[i];
        paths += lost(child, old.shape == Tree::Shape::List ? &now->children[i] : now->find(child.key),
                      path + '.' + child.key.c_str());
    }
    return paths;
}

} // namespace

class OldFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindFromVersionOneOpensWhole() {
        for (const std::string& kind : presetKinds()) {
            const LoadedPreset preset = loadPreset(fixture("version-1/" + kind + ".yaml"));
            const Tree now = presetTree(*preset.definition);
            QCOMPARE(preset.definition->schema().kind, kind);
            QCOMPARE(lost(parseYaml(preset.text, kind), &now), "");
        }
    }

    void savingMigratesTheTextAndKeepsItsComments() {
        const Scratch folder;
        for (const std::string& kind : presetKinds()) {
            const std::string text = "# mine\n" + readFile(fixture("version-1/" + kind + ".yaml"));
            const LoadedPreset preset = loadPreset(folder.write("old.yaml", text));
            QCOMPARE(readFile(preset.path), text);
            const QString saved =
                savePreset(preset.recipe, preset.path, {preset.text, preset.path}).text.c_str();
            // New fields may come between the old lines, which all stay in their order.
            const QStringList lines = saved.split('\n');
            qsizetype at = 0;
            for (const QString& line :
                 QString(text.c_str()).replace("version: 1\n", "version: 2\n").split('\n')) {
                at = lines.indexOf(line, at) + 1;
                QVERIFY2(at > 0, qPrintable(line));
            }
            QVERIFY(identical(*loadPreset(preset.path).definition, *preset.definition));
        }
    }

    /// Version 1 drew the hatch in linear (0.75, 0.42, 0.01), which it picked by the name.
    void aCarFromVersionOneKeepsItsColour() {
        const Scratch folder;
        QCOMPARE(load<Vehicle>(folder.write("a.yaml", "kind: vehicle\nversion: 1\nbase: gt\nname: hatch\n"))
                     .body.paint,
                 "#e1ad19");
        QCOMPARE(load<Vehicle>(folder.write("hatch.yaml", "kind: vehicle\nversion: 1\n")).body.paint,
                 "#e1ad19");
        QCOMPARE(load<Vehicle>(folder.write("a.yaml", "kind: vehicle\nversion: 2\nbase: gt\nname: hatch\n"))
                     .body.paint,
                 load<Vehicle>("gt").body.paint);
    }

    void aCarFromVersionOneKeepsItsMassAndDrag() {
        const Scratch folder;
        auto scenario = load<Scenario>("hot-lap");
        scenario.vehicle = load<Vehicle>(
            folder.write("a.yaml", "kind: vehicle\nversion: 1\nbase: gt\nbody: {drag_area_m2: 1.1}\n"
                                   "rear: {downforce_area_m2: 2, size: {width_mm: 335}}\n"));
        const Parameters p = compile(scenario);
        CHECK_WITHIN_PERCENT(p.drag, 0.5 * 1.204 * 1.1, 0.02);
        CHECK_NEAR(p.dryMass, 1760.0, 1e-9);
    }

    void aPackFromVersionOneOpensWhole() {
        const std::string whole = fixture("version-1/pack/pack.json");
        const Tree now = presetTree(load<Scenario>(fixture("version-1/pack")));
        QCOMPARE(lost(parseYaml(readFile(whole), whole), &now), "");
    }

    void aCarFromVersionOneOpensWholeAndDrivesOn() {
        const Scratch folder;
        const std::string file = fixture("version-1/saved-car.yaml");
        Run run = loadCar(file, [](const std::string& note) { QFAIL(note.c_str()); });
        saveCar(run, folder.path("car.yaml"));
        const Tree now = parseYaml(readFile(folder.path("car.yaml")), "now");
        Tree old = parseYaml(readFile(file), file);
        migrate(old, file);
        std::vector<Tree>& sold = old.entry("car").entry("service").entry("tyres_sold").children;
        while (!sold.empty() && sold.back().text == "0") {
            sold.pop_back(); // shelves that have sold nothing are no longer written
        }
        QCOMPARE(lost(old, &now), "");
        const Tree before = parseYaml(readFile(file), file);
        const auto was = [&](const std::string& key) {
            return std::stod(before.findPath("car.body." + key)->text);
        };
        const BodyState& body = run.state().body;
        CHECK_BELOW(norm(body.heading - Vec2{was("heading.x"), was("heading.y")}), 1e-9);
        CHECK_NEAR(body.roll, was("roll"), 1e-4);
        CHECK_NEAR(body.pitch, was("pitch"), 1e-4);
        for (int tick = 0; tick < 6000 && run.record().lapTimes.size() < 2; ++tick) {
            run.advance();
        }
        QCOMPARE(run.record().lapTimes.size(), 2);
        QCOMPARE(run.state().lap.offTrackTime, 0.0);
    }

    void aNewerVersionIsRefusedByName() {
        const Scratch folder;
        for (const QFileInfo& file : QDir(fixture("version-1").c_str()).entryInfoList(QDir::Files)) {
            const QString text = QString(readFile(file.filePath().toStdString()).c_str())
                                     .replace("\nversion: 1\n", "\nversion: 3\nnew_key: 1\n");
            const std::string path = folder.write("next.yaml", text.toStdString());
            const QString message = refusal([&] {
                isSavedCar(path) ? static_cast<void>(loadCar(path)) : static_cast<void>(loadPreset(path));
            });
            CHECK_CONTAINS(message, "next.yaml:2:10: version 3 is from a newer Pitbench");
        }
    }

    void whatFuzzingFoundIsMended() {
        int replayed = 0;
        for (QDirIterator files(fixture("fuzz").c_str(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++replayed) {
            const QFileInfo file = files.nextFileInfo();
            try {
                fuzzedReaders().at(file.dir().dirName().toStdString())(
                    readFile(file.filePath().toStdString()));
            } catch (const std::exception& error) {
                QFAIL(qPrintable(file.filePath() + ": " + error.what()));
            }
        }
        QVERIFY(replayed > 0);
    }
};

TEST_CLASS(OldFilesTest)
#include "old_files_test.moc"
