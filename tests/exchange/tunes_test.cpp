#include "model/analysis/engine_rig.h"
#include "model/exchange/export.h"
#include "model/exchange/import.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <QXmlStreamReader>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

Ecu mapIn(const std::string& path, const ImportOptions& options = {}) {
    return dynamic_cast<const Ecu&>(*importFile(path, options).definition);
}

Ecu mapFrom(const QString& text, const char* name = "grid.csv") {
    const Scratch folder;
    return mapIn(folder.write(name, text.toStdString()));
}

std::vector<double> flat(const Ecu& ecu, const char* key) {
    std::vector<double> numbers;
    const Value rows = Ecu::table().at(key).get(ecu);
    for (const auto& row : std::get<Rows>(rows)) {
        numbers.insert(numbers.end(), row.begin(), row.end());
    }
    return numbers;
}

/// Read by another XML parser than the product's.
std::vector<double> constantIn(const std::string& path, const QString& name) {
    QXmlStreamReader xml(QByteArray::fromStdString(readFile(path)));
    while (!xml.atEnd() &&
           (xml.readNext() != QXmlStreamReader::StartElement || xml.attributes().value("name") != name)) {
    }
    std::vector<double> numbers;
    for (const QString& word : xml.readElementText().simplified().split(' ')) {
        numbers.push_back(word.toDouble());
    }
    return numbers;
}

bool sameMap(const Ecu& a, const Ecu& b) {
    return a.afr == b.afr && flat(a, "rpm") == flat(b, "rpm") && flat(a, "load") == flat(b, "load") &&
           a.loadUnit == b.loadUnit && a.stoichiometric == b.stoichiometric;
}

} // namespace

class TunesTest : public QObject {
    Q_OBJECT

private slots:
    void realTunesHaveTheirExactCells() {
        REQUIRE_SAMPLES();
        using enum Ecu::LoadUnit;
        for (const auto& [file, table, speeds, loads, loadUnit, fuel] :
             {std::tuple("am6_twostroke", "afrTable1", "arpm_table1", "amap_table1", Percent, 13.5),
              {"aw11_turbo", "afrTable1", "arpm_table1", "amap_table1", Kilopascal, 14.7},
              {"rusefi_2014_neon", "afrTable", "afrRpmBins", "afrKeyBins", Kilopascal, 14.7},
              {"speeduino_2021_NA6", "afrTable", "rpmBinsAFR", "loadBinsAFR", Kilopascal, 14.7}}) {
            const std::string path = sample(std::string("ecu/") + file + ".msq");
            const Ecu ecu = mapIn(path);
            QCOMPARE(flat(ecu, "afr"), constantIn(path, table));
            QCOMPARE(flat(ecu, "load"), constantIn(path, loads));
            std::vector<double> bins = constantIn(path, speeds);
            for (std::size_t i = 1; i < bins.size(); ++i) {
                bins[i] = std::max(bins[i], bins[i - 1] + 1); // one of these repeats its last speed
            }
            QCOMPARE(flat(ecu, "rpm"), bins);
            QCOMPARE(ecu.loadUnit, loadUnit);
            QCOMPARE(ecu.stoichiometric, fuel);
        }
        CHECK_CONTAINS(refusal([] { mapIn(sample("ecu/speeduino_2015_v0.1.msq")); }),
                       "no air-fuel target table");
        CHECK_CONTAINS(refusal([] { mapIn(sample("ecu/am6_veTable3.table")); }), "volumetric efficiency");
    }

    void lambdaIsScaledByTheTunesOwnFuel() {
        const Ecu ecu = mapIn(fixture("foreign/small.msq"));
        QCOMPARE(ecu.afr, (Rows{{9.8, 9.8, 9.31}, {8.82, 8.33, 7.84}}));
        QCOMPARE(ecu.loadUnit, Ecu::LoadUnit::Percent);
        QVERIFY(ecu.isUsersCell(0, 0));
    }

    void aMapInKilopascalsFollowsTheManifold() {
        auto engine = load<Engine>("four-atmo");
        engine.ecu = mapIn(fixture("foreign/grid.csv"));
        CHECK_NEAR(atThrottle(engine, rpm(3000), 1.0).afr, std::lerp(13.0, 11.8, 1.325 / 80), 1e-9);
        engine.turbo.boost = kilopascal(180) - atmosphere;
        CHECK_NEAR(atThrottle(engine, rpm(6000), 1.0).afr, 11.5, 1e-9);
    }

    void aGridMayBeLaidOutInAnyUsualWay() {
        const QString clean = readFile(fixture("foreign/grid.csv")).c_str();
        for (const QString& text :
             {QString(clean)
                  .replace(',', ';')
                  .replace('.', ',')
                  .replace("\n", "\r\n\r\n")
                  .prepend("Fuel map 2\r\n"),
              QString(",1000,3000,6000\n180,12.2,11.8,11.5\n100,13.4,13,12.6\n30,14.7,15.2,14.6\n"),
              QString(
                  "180\t12.2\t11.8\t11.5\n100\t13.4\t13\t12.6\n30\t14.7\t15.2\t14.6\n\t1000\t3000\t6000\n"),
              QString(
                  "rpm,30 kPa,100 kPa,180 kPa\n1000,14.7,13.4,12.2\n3000,15.2,13,11.8\n6000,14.6,12.6,11.5"),
              QString(clean)
                  .replace("kPa", "bar")
                  .replace("\n30,", "\n0.3,")
                  .replace("\n100,", "\n1,")
                  .replace("\n180,", "\n1.8,"),
              QString("0,1000,3000,6000\n") + clean.section('\n', 1)}) {
            QVERIFY2(sameMap(mapFrom(text), mapFrom(clean)), qPrintable(text));
        }
    }

    void otherUnitsAndFuelsAreRecognised() {
        CHECK_NEAR(mapFrom("Boost (psi),1000,6000\n0,14,13\n10,12,11.5\n").loads[1].load, 101.325 + 68.948,
                   1e-3);
        QCOMPARE(mapFrom("Throttle,1000,6000\n0,14,13\n1,12,11.5\n").loads[1].load, 100.0);
        QCOMPARE(mapFrom("Lambda (stoich 9)\nkPa,1000,6000\n30,1,1\n100,0.9,0.8\n").afr[1][1], 7.2);
        QCOMPARE(mapFrom("kPa,1000,6000\n30,9.8,9.8\n100,8.6,8.2\n").stoichiometric, 9.8);
        CHECK_CONTAINS(refusal([] { mapFrom("MAP,1000,6000\n0.3,14,13\n1.8,12,11.5\n"); }),
                       "neither percent nor kPa");
        CHECK_NEAR(mapFrom("MAP (barg),1000,6000\n0,14,13\n1,12,11.5\n").loads[1].load, 201.325, 1e-3);
        CHECK_NEAR(mapFrom("MAP (mmHg),1000,6000\n300,14,13\n760,12,11.5\n").loads[1].load, 101.325, 1e-3);
        const Ecu vacuum = mapFrom("Vacuum (inHg),1000,6000\n20,14,13\n0,12,11.5\n");
        CHECK_NEAR(vacuum.loads[0].load, 101.325 - 67.728, 1e-3);
        QCOMPARE(vacuum.afr[1][1], 11.5);
        QCOMPARE(mapFrom("Equivalence ratio\nkPa,1000,6000\n30,1,1\n100,1.1,1.25\n").afr[1][1], 14.7 / 1.25);
        CHECK_CONTAINS(refusal([] { mapFrom("TPS (V),1000,6000\n0.5,14,13\n4.5,12,11.5\n"); }), "'TPS (V)'");
        CHECK_CONTAINS(refusal([] { mapFrom("Ignition advance\nkPa,1000,6000\n30,14,18\n100,9,11\n"); }),
                       "ignition table");
    }

    void exportsComeBack() {
        for (const char* name : {"four-atmo-map", "six-turbo-map"}) {
            auto ecu = load<Ecu>(name);
            ecu.stoichiometric = 9.765;
            ecu.afr[1][2] = 31.123456789;
            QVERIFY(sameMap(mapFrom(exportAs("table", ecu).text.c_str(), "map.table"), ecu));
            QVERIFY(sameMap(mapFrom(exportAs("csv", ecu).text.c_str()), ecu));
        }
    }

    void wrongFilesAreRefusedWithTheCause() {
        const QString tune = readFile(fixture("foreign/small.msq")).c_str();
        const QString grid = readFile(fixture("foreign/grid.csv")).c_str();
        const QString table = exportAs("table", Ecu()).text.c_str();
        for (const auto& [text, name, cause] :
             {std::tuple(tune.left(300), "a.msq", "is the file cut short?"),
              {QString(tune).replace("0.85 ", ""), "a.msq",
               "a.msq:6:1: the TunerStudio tune's lambdaTable has 5 cells"},
              {QString(tune).replace("0.85", "rich"), "a.msq", "expected a number, found 'rich'"},
              {QString(tune).replace("1000 4000", "5000 4000"), "a.msq", "neither rise nor fall"},
              {"<svg/>", "a.table", "not a TunerStudio file"},
              {grid, "a.table", "it is not XML"},
              {table.left(table.size() - 30), "a.table", "cut short"},
              {grid.chopped(6), "a.csv", "a.csv:4:1: this row has 3 numbers"},
              {QString(grid).replace("13,", ","), "a.csv", "a.csv:3:3: expected a number, found nothing"},
              {QString(grid).replace("11.5", "95"), "a.csv", "not an air-fuel or lambda map"},
              {grid, "a.png", "cannot tell what this is"}}) {
            CHECK_CONTAINS(refusal([&text, &name] { mapFrom(text, name); }), cause);
        }
    }
};

TEST_CLASS(TunesTest)
#include "tunes_test.moc"
