#include "model/formats/bundled.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <rapidcheck.h>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

std::unique_ptr<Definition> readTyre(const std::string& body) {
    return readPreset("kind: tyre\nversion: 1\n" + body, "t.yaml");
}

bool comesBack(const Definition& definition) {
    return identical(*readPreset(toYaml(definition), "x"), definition);
}

} // namespace

class PresetFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyBundledPresetExportsAndLoadsBackExactly() {
        for (const BundledPreset& preset : bundledPresets()) {
            const auto definition = loadPreset(std::string(preset.name)).definition;
            QCOMPARE(definition->name, preset.name);
            QVERIFY(comesBack(*definition));
            QVERIFY(identical(*readPreset(toJson(presetTree(*definition)), "x"), *definition));
        }
        CHECK_CONTAINS(toYaml(load<Tyre>("street")).c_str(), "  cold_bar: 2.3\n");
    }

    void anyValuesAndAnyTextLoadBackExactly() {
        QVERIFY(rc::check([] {
            Vehicle vehicle;
            for (const Field& field : Vehicle::table().fields) {
                if (field.type == Field::Type::Number) {
                    const double jitter =
                        *rc::gen::resize(100, rc::gen::inRange(0, 1'000'000'007)) / 1'000'000'007.0;
                    field.set(vehicle,
                              std::clamp(std::get<double>(field.get(vehicle)) * (1.0 + 0.01 * jitter),
                                         field.range.min, field.range.max));
                }
            }
            vehicle.name =
                *rc::gen::container<std::string>(rc::gen::resize(100, rc::gen::inRange<char>(1, 127)));
            RC_ASSERT(comesBack(vehicle));
        }));
        for (const char* text : {"no", "null", "~", "1e3", "a: b # c", "<b>é 車</b>", " padded ",
                                 "two\nlines\n", "=1+1", "\u2028\u0085"}) {
            Tyre tyre;
            tyre.name = tyre.notes = text;
            QVERIFY2(comesBack(tyre), text);
        }
    }

    void extrasPassThroughUntouched() {
        const auto tyre =
            readTyre("extras:\n  sku: 007\n  Text: '12'\n  list: [1.50, {a: null}, [x, y]]\n  on: yes\n");
        QVERIFY(comesBack(*tyre));
        CHECK_CONTAINS(toYaml(*tyre).c_str(), "extras:\n  sku: 007\n  Text: \"12\"\n  list:\n    - 1.50\n");
        CHECK_CONTAINS(toJson(tyre->extras).c_str(),
                       "\"sku\": \"007\",\n  \"Text\": \"12\",\n  \"list\": [\n    1.5,");
    }

    void problemsGivePlaceAndCause_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("type") << "lateral:\n  d: high\n"
                              << "t.yaml:4:6: lateral.d: expected a number, found 'high'";
        QTest::newRow("list") << "lateral:\n  d: [1]\n"
                              << "t.yaml:4:6: lateral.d: expected a single value, found a list";
        QTest::newRow("empty") << "lateral:\n  d:\n"
                               << "t.yaml:4:3: lateral.d: expected a number, found nothing";
        QTest::newRow("group") << "lateral: 3\n" << "t.yaml:3:10: lateral: expected a map";
        QTest::newRow("range")
            << "pressure: {cold_bar: 23}\n"
            << "t.yaml:3:22: pressure.cold_bar: 23 is outside the allowed range, 0.3 to 10 bar";
        QTest::newRow("nan") << "wet_sensitivity: .nan\n"
                             << "t.yaml:3:18: wet_sensitivity: expected a number";
        QTest::newRow("whole") << "tread: {grooves: 2.5}\n" << "expected a whole number";
        QTest::newRow("duplicate") << "name: a\nname: b\n"
                                   << "t.yaml:4:1: duplicate key 'name'; it is first on line 3";
        QTest::newRow("unknown") << "pressure:\n  cold: 2\n"
                                 << "t.yaml:4:3: unknown key 'cold' in pressure; the nearest is 'cold_bar'";
        QTest::newRow("relation") << "pressure:\n  cold_bar: 5\n"
                                  << "t.yaml:4:13: pressure.cold_bar: is above the maximum pressure, 3.5 bar";
        QTest::newRow("quote") << "name: \"open\n" << "t.yaml:3:7: this quote is never closed";
        QTest::newRow("documents") << "---\nname: b\n" << "t.yaml:4:1: a second YAML document";
        QTest::newRow("base")
            << "base: stret\n"
            << "t.yaml:3:7: base: stret: no such file or bundled preset; the nearest is 'street'";
        QTest::newRow("cycle") << "extras: &a {x: *a}\n" << "an alias cannot stand inside";
        QTest::newRow("deep") << "extras: " + QString(100, '[') + QString(100, ']')
                              << "nested deeper than the limit of 64";
        QString bomb = "extras:\n  a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 12; ++i) {
            bomb += QString("  a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1, ").arg(i - 1).repeated(10));
        }
        QTest::newRow("aliases") << bomb << "expands past the limit";
    }

    void problemsGivePlaceAndCause() {
        QFETCH(QString, body);
        QFETCH(QString, message);
        CHECK_CONTAINS(refusal([&] { readTyre(body.toStdString()); }), message);
    }

    void everyProblemIsReportedAtOnce() {
        QCOMPARE(refusal([] { readTyre("lateral: {d: 9, f: 1}\nname: [a]\n"); }).count('\n'), 2);
    }

    void theHeaderIsChecked() {
        CHECK_CONTAINS(refusal([] { readPreset("", "t.yaml"); }), "t.yaml:1:1: the file is empty");
        CHECK_CONTAINS(refusal([] { readPreset(",", "t.yaml"); }), "t.yaml:1:1:");
        CHECK_CONTAINS(refusal([] { readPreset("kind: tyre\n", "t.yaml"); }), "'version' is missing");
        CHECK_CONTAINS(refusal([] { readPreset("kind: tyre\nversion: 3\nnew_key: 1\n", "t.yaml"); }),
                       "t.yaml:2:10: version 3 is from a newer Pitbench");
        CHECK_CONTAINS(refusal([] { readPreset("kind: tire\nversion: 1\n", "t.yaml"); }),
                       "unknown kind 'tire'");
        CHECK_CONTAINS(refusal([] { load<Tyre>("roadster"); }), "kind vehicle, where kind tyre is needed");
    }

    void filesAsPeopleTypeThemGiveTheSameTyre() {
        const auto clean = readTyre("lateral:\n  d: 1.3\npressure:\n  cold_bar: 2\n");
        QVERIFY(identical(*readPreset("\xEF\xBB\xBF---\r\nKind: Tyre\r\nVersion: 1.0\r\n\r\nLateral:\r\n  D: "
                                      "1,3 # more\r\npressure: {cold_bar: '200 kPa'}\r\n",
                                      "t.yaml"),
                          *clean));
    }

    void presetsNameEachOtherRelativeToTheirFile() {
        const Scratch folder;
        folder.write("soft.yaml", "kind: tyre\nversion: 1\nbase: sport\nlateral: {d: 1.4}\n");
        const auto scenario = load<Scenario>(
            folder.write("run.yaml", "kind: scenario\nversion: 1\nsetup:\n  rear: {tyre: "
                                     "soft.yaml}\nvehicle: {base: gt, body: {mass_kg: 1500}}\n"));
        QCOMPARE(scenario.setup.rear.tyre.lateral.d, 1.4);
        QCOMPARE(scenario.setup.rear.tyre.longitudinal.d, 1.38);
        QCOMPARE(scenario.setup.front.tyre.name, "street");
        QCOMPARE(scenario.vehicle.engine.name, "six-twin-turbo");
        CHECK_CONTAINS(refusal([&] {
                           loadPreset(folder.write("loop.yaml", "kind: tyre\nversion: 1\nbase: loop.yaml\n"));
                       }),
                       "is there a circle?");
    }
};

TEST_CLASS(PresetFilesTest)
#include "preset_files_test.moc"
