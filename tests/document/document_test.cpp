#include "model/analysis/spec_sheet.h"
#include "model/document/field_model.h"
#include "model/document/library_model.h"
#include "model/document/table_model.h"
#include "model/schema/estimates.h"
#include "tests/support/desk.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

struct StreetDesk : Scratch, Desk {
    StreetDesk() : Desk(path()) {}

    DisplayUnits units;
    Document* street = open("street");
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void theModelsKeepQtsRules() {
        StreetDesk desk;
        FieldModel fields(desk.library, desk.units);
        LibraryModel presets(desk.project);
        const QAbstractItemModelTester libraryTester(&presets,
                                                     QAbstractItemModelTester::FailureReportingMode::QtTest);
        const QAbstractItemModelTester fieldTester(&fields,
                                                   QAbstractItemModelTester::FailureReportingMode::QtTest);
        fields.setDocument(desk.open("hot-lap"));
        QVERIFY(fields.setData(fields.indexOf("vehicle"), "gt", Qt::EditRole));
        QCOMPARE(fields.indexOf("vehicle.body.mass_kg").data(), "1760 kg");
        desk.save(desk.street, desk.path("mine.yaml"));
        QCOMPARE(presets.indexOf(desk.street).data(), "mine");
    }

    void aGestureIsOneUndoStep() {
        const StreetDesk desk;
        desk.street->beginGesture();
        set(desk.street, "lateral.d=1.2");
        set(desk.street, "lateral.d=1.3");
        desk.street->endGesture();
        set(desk.street, "lateral.b=10");
        QCOMPARE(desk.street->undoStack().count(), 2);
        desk.street->undoStack().undo();
        QCOMPARE(as<Tyre>(desk.street).lateral.d, 1.3);
        desk.street->undoStack().undo();
        QVERIFY(identical(desk.street->definition(), desk.street->saved()) && !desk.street->isModified());
    }

    void aRefusedEditOrFileLeavesTheDocumentAlone() {
        StreetDesk desk;
        CHECK_CONTAINS(set(desk.street, "pressure.cold_bar=9"), "above the maximum");
        QVERIFY(!desk.street->isModified());

        Document* own = desk.open(desk.write("own.yaml", "kind: tyre\nversion: 1\nlateral: {d: 1.3}\n"));
        set(own, "lateral.b=9");
        desk.write("own.yaml", "kind: tyre\nversion: 1\nlateral: {d: 99}\n");
        QVERIFY(changedOnDisk(own->file()));
        desk.library.reload(*own);
        CHECK_CONTAINS(desk.settle(), "own.yaml:3:14:");
        CHECK_CONTAINS(desk.save(own, desk.path("missing/own.yaml")), "cannot write");
        QVERIFY(as<Tyre>(own).lateral.d == 1.3 && as<Tyre>(own).lateral.b == 9.0 && own->isModified());
    }

    void displayUnitsNeverRoundWhatIsStored() {
        StreetDesk desk;
        desk.units.prefer(bar, psi);
        FieldModel fields(desk.library, desk.units);
        fields.setDocument(desk.street);
        const QModelIndex cold = fields.indexOf("pressure.cold_bar");
        QCOMPARE(cold.data(), "33.36 psi");
        fields.setData(cold, cold.data(Qt::EditRole), Qt::EditRole);
        QVERIFY(!desk.street->isModified());
        fields.setData(cold, "30", Qt::EditRole);
        CHECK_NEAR(bar.of(as<Tyre>(desk.street).pressure.cold), 2.06843, 1e-5);
        QVERIFY(cold.data(FieldModel::ChangedRole).toBool() &&
                cold.parent().data(FieldModel::ChangedRole).toBool());
        fields.setData(cold, "2.1 bar", Qt::EditRole);
        QVERIFY(as<Tyre>(desk.street).pressure.cold == bar(2.1));
        fields.revertToSaved(cold.parent());
        QVERIFY(as<Tyre>(desk.street).pressure.cold == bar(2.3));
    }

    void savingABundledPresetMakesACopy() {
        StreetDesk desk;
        set(desk.street, "lateral.d=1.3");
        desk.save(desk.street, desk.path("mine.yaml"));
        QCOMPARE(as<Tyre>(desk.open("street")).lateral.d, 1.15);
        QCOMPARE(desk.library.labelOf(*desk.street), "mine");
        QCOMPARE(desk.library.documents("tyre")[2], desk.open("street"));
        QCOMPARE(desk.run().setup.rear.tyre.lateral.d, 1.3);
        const Desk nextTime(desk.path());
        QCOMPARE(as<Tyre>(nextTime.library.documents("tyre").back()).lateral.d, 1.3);
    }

    void aPresetFollowsTheFilesThatItNames() {
        StreetDesk desk;
        Document* tyre = desk.open(desk.write("mine.yaml", "kind: tyre\nversion: 1\nlateral: {d: 1.42}\n"));
        Document* setup = desk.open(
            desk.write("set.yaml", "kind: setup\nversion: 1\nfront: {tyre: mine.yaml}\nfuel_l: 9\n"));
        set(setup, "fuel_l=12");
        set(tyre, "lateral.d=1.6");
        desk.save(tyre, tyre->path());
        QCOMPARE(dynamic_cast<const Setup&>(setup->definition()).front.tyre.lateral.d, 1.6);
        desk.save(setup, setup->path());
        QCOMPARE(readFile(setup->path()), "kind: setup\nversion: 2\nfront: {tyre: mine.yaml}\nfuel_l: 12\n");
    }

    void editsReachTheCarThroughItsBindings() {
        StreetDesk desk;
        Garage& garage = desk.garage;
        QSignalSpy changes(&garage, &Garage::changed);
        set(desk.street, "lateral.d=1.3");
        QCOMPARE(garage.parameters()->fitment(3).tyre.lateral.d, 1.3);
        QCOMPARE(changes.back().front(), false);

        garage.bind("setup.rear.tyre", desk.open("slick"));
        garage.use(desk.open("gt"));
        QCOMPARE(changes.back().front(), true);
        set(desk.open("six-twin-turbo"), "turbo.boost_bar=2");
        QVERIFY(garage.parameters()->vehicle().engine.turbo.boost == bar(2));
        QCOMPARE(garage.parameters()->fitment(2).tyre.name, "slick");

        set(desk.open("gt"), "tank.capacity_l=10");
        CHECK_CONTAINS(garage.problem(), "more than the tank holds");
        QVERIFY(garage.parameters()->vehicle().tank.capacity == litre(74));
    }

    void aBundledTestKeepsTheUsersCarAndTyres() {
        StreetDesk desk;
        desk.garage.use(desk.open("drift"));
        QCOMPARE(desk.run().vehicle.name, "coupe"); // nothing has been chosen yet
        for (const char* name : {"gt", "slick", "crossover", "skidpad"}) {
            desk.garage.use(desk.open(name));
        }
        QVERIFY(desk.run().vehicle.name == "gt" && desk.run().setup.rear.tyre.name == "slick");
        QCOMPARE(desk.run().track.name, "proving-ground");
        desk.garage.use(desk.open(desk.write("own.yaml", "kind: scenario\nversion: 2\nvehicle: hatch\n")));
        QVERIFY(desk.run().vehicle.name == "hatch" && desk.run().setup.rear.tyre.name == "street");
        desk.garage.use(desk.open("brake-test"));
        QCOMPARE(desk.run().vehicle.name, "hatch");
    }

    void aChangeThatBreaksAnotherPresetShowsThereAndCanBeMended() {
        StreetDesk desk;
        Document* setup =
            desk.open(desk.write("s.yaml", "kind: setup\nversion: 2\nfront: {cold_bar: 3.2}\n"));
        set(desk.street, "pressure.max_bar=3");
        CHECK_CONTAINS(setup->problem(), "front.cold_bar: is above the compound's maximum");
        QCOMPARE(set(setup, "front.cold_bar=2.5"), "");
        QCOMPARE(setup->problem(), "");
    }

    void anEstimateIsMarkedUntilItIsSet() {
        StreetDesk desk;
        SpecSheet sheet;
        sheet.name = "new";
        Document* car = nullptr;
        desk.saver.createWithParts(carFrom(sheet), [&](Document* made) { car = made; });
        desk.settle();
        FieldModel fields(desk.library, desk.units);
        fields.setDocument(car);
        const auto marked = [&](const char* path) {
            return fields.indexOf(path).data(FieldModel::EstimateRole).toBool();
        };
        QVERIFY(marked("front.spring_n_per_mm") && marked("engine.ecu.afr") && !marked("body.mass_kg"));
        fields.setData(fields.indexOf("front.spring_n_per_mm"), "50", Qt::EditRole);
        QVERIFY(!marked("front.spring_n_per_mm") && marked("rear.spring_n_per_mm"));
        fields.revertToSaved(fields.indexOf("front"));
        QVERIFY(marked("front.spring_n_per_mm") && !car->isModified());

        car->edit("drag", [](Definition& d) { dynamic_cast<Vehicle&>(d).body.centreHeight = metre(0.4); });
        desk.save(car);
        const auto saved = load<Vehicle>(car->path());
        QVERIFY(!isEstimate(saved, Vehicle::table().at("body.centre_height_m")));
        QVERIFY(isEstimate(saved, Vehicle::table().at("body.front_weight")));
    }

    void everyTableTakesRowsCellsAndPastes() {
        StreetDesk desk;
        for (const auto& [name, path] : {std::pair("six-turbo", "torque_curve"),
                                         {"gt", "gearbox.ratios"},
                                         {"commute", "driver.trace"},
                                         {"hot-lap", "driver.trace"},
                                         {"roadside", "stock"},
                                         {"fellside", "points"}}) {
            Document* document = desk.open(name);
            TableModel table(*document, document->recipe().schema->at(path), desk.units);
            const QAbstractItemModelTester tester(&table);
            const int rows = table.rowCount();
            for (int added = 0; added < 6; ++added) {
                QVERIFY2(table.addRowAfter(added % 2 == 0 ? table.rowCount() - 1 : 0), path);
            }
            QCOMPARE(table.rowCount(), rows + 6);
            QVERIFY(table.dropRows({table.index(1, 0)}));
            desk.save(document, desk.path(std::string(name) + ".yaml"));
            QCOMPARE(countRows(document->recipe().schema->at(path), *loadPreset(document->path()).definition),
                     rows + 5);
        }
        Document* engine = desk.open("four-atmo");
        desk.units.prefer(newtonMetre, poundFoot);
        TableModel table(*engine, Engine::table().at("torque_curve"), desk.units);
        const QSignalSpy answers(&table, &TableModel::answered);
        QVERIFY(!table.setData(table.index(1, 0), "1", Qt::EditRole));
        CHECK_CONTAINS(answers.last().front().toString(), "speeds");
        QVERIFY(table.paste({table.index(0, 0), table.index(table.rowCount() - 1, 1)},
                            "1000\t100,5\r\n7000\t150\r\n"));
        QCOMPARE(as<Engine>(engine).torqueCurve.size(), 2);
        CHECK_NEAR(as<Engine>(engine).torqueCurve[1].torque.value(), 203.373, 0.001);
        QCOMPARE(table.headerData(1, Qt::Horizontal, Qt::DisplayRole), "Torque (lb·ft)");
    }
};

TEST_CLASS(DocumentTest)
#include "document_test.moc"
