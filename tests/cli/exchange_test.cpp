#include "model/defs/tyre.h"
#include "model/formats/bundled.h"
#include "model/formats/preset_loader.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"

#include <QJsonArray>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// The first place where the value breaks the parts of JSON Schema that ours use; empty if there is none.
QString breach(const QJsonValue& value, const QJsonValue& schema, const QJsonValue& root,
               const QString& path) {
    if (!schema["anyOf"].isUndefined()) {
        return breach(value, root["definitions"][schema["anyOf"][1]["$ref"].toString().section('/', -1)],
                      root, path);
    }
    QString found;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end() && !schema["properties"].isUndefined(); ++entry) {
        found += breach(*entry, schema["properties"][entry.key()], root, path + '.' + entry.key());
    }
    const QJsonArray list = value.toArray();
    for (qsizetype i = 0; i < list.size(); ++i) {
        found +=
            breach(list[i], schema["items"].isArray() ? schema["items"][i] : schema["items"], root, path);
    }
    const bool outside = value.isDouble() && (value.toDouble() < schema["minimum"].toDouble(-1e99) ||
                                              value.toDouble() > schema["maximum"].toDouble(1e99));
    const bool wrongType = value.isString() && schema["type"] != "string" && schema["const"] != value;
    return schema.isUndefined() || outside || wrongType ? path : found;
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void importReportsBeforeItWrites() {
        const Scratch folder;
        folder.write("a.tir", readFile(fixture("foreign/small.tir")));
        CHECK_CONTAINS(pitbenchIn(folder, "import a.tir").out, "Lateral force: 0.");
        QCOMPARE(QDir(folder.path().c_str()).entryList(QDir::Files | QDir::Hidden), {"a.tir"});
        QCOMPARE(pitbenchIn(folder, "import a.tir --base slick --lock lateral.c=1.3 -o a.yaml").status, 0);
        const QJsonValue tyre = pitbenchIn(folder, "export a.yaml --to json").json();
        QCOMPARE(tyre["lateral"]["c"], 1.3);
        QCOMPARE(tyre["wet_sensitivity"], 3.5);

        const std::string kept = readFile(folder.path("a.yaml"));
        folder.write("cut.tir", readFile(folder.path("a.tir")).substr(0, 400));
        for (const char* command :
             {"import cut.tir -o a.yaml", "import a.tir -o a.tir", "import a.tir --compound REAR -o a.yaml",
              "import a.tir --base four-atmo -o a.yaml", "fit a.tir -o a.yaml"}) {
            QCOMPARE(pitbenchIn(folder, command).status, 1);
        }
        QCOMPARE(readFile(folder.path("a.yaml")), kept);
    }

    void fitReadsWhatCurveWrites() {
        const Scratch folder;
        folder.write(
            "data.csv",
            run("curve slick --load-n 2500,4000,6000 --slip-ratio -0.4:0.4:21 --slip-angle-deg -20:20:21")
                .out.toStdString());
        CHECK_CONTAINS(
            pitbenchIn(folder, "fit data.csv --unit load=N --bound lateral.e=-2:0 -o out.json").out,
            "1200 rows: slip along the other axis too");
        CHECK_WITHIN_PERCENT(load<Tyre>(folder.path("out.json")).lateral.d, 1.72, 0.05);
    }

    void theOutputsNameChoosesTheFormat() {
        const Scratch folder;
        CHECK_CONTAINS(pitbenchIn(folder, "export sport -o sport.tir").out, "% RMS");
        QCOMPARE(QString(readFile(folder.path("sport.tir")).c_str()), run("export sport --to tir").out);
        QCOMPARE(pitbenchIn(folder, "export fellside -o line.csv").status, 0);
        QCOMPARE(pitbenchIn(folder, "diff fellside line.csv").out.count("points"), 0);
        CHECK_CONTAINS(run("export roadside --to table").err, "only an ECU map");
    }

    void everyExportMeetsItsSchema() {
        for (const BundledPreset& preset : bundledPresets()) {
            const QJsonValue schema = run("schema " + QString::fromUtf8(preset.kind)).json();
            const QJsonValue exported = run("export --to json " + QString::fromUtf8(preset.name)).json();
            QCOMPARE(breach(exported, schema, schema, ""), "");
        }
        const QJsonValue tyre = run("schema tyre").json();
        QCOMPARE(breach(QJsonObject{{"lateral", QJsonObject{{"d", 9}}}, {"grip", 1}}, tyre, tyre, ""),
                 ".grip.lateral.d");
    }
};

TEST_CLASS(ExchangeTest)
#include "exchange_test.moc"
