#include "model/document/field_model.h"
#include "model/document/garage.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

const Tyre& tyreIn(const Document* document) {
    return dynamic_cast<const Tyre&>(document->definition());
}

QString set(Document* document, const std::string& setting) {
    return document->edit("edit", [&](Definition& definition) { applySettings(definition, {setting}); });
}

struct Desk {
    Scratch folder;
    Library library{folder.path()};
    DisplayUnits units;
    Document* street = library.open("street");
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void theModelsKeepQtsRules() {
        Desk desk;
        FieldModel fields(desk.library, desk.units);
        const QAbstractItemModelTester libraryTester(&desk.library,
                                                     QAbstractItemModelTester::FailureReportingMode::QtTest);
        const QAbstractItemModelTester fieldTester(&fields,
                                                   QAbstractItemModelTester::FailureReportingMode::QtTest);
        fields.setDocument(desk.library.open("hot-lap"));
        QVERIFY(fields.setData(fields.indexOf("vehicle"), "gt", Qt::EditRole));
        QCOMPARE(fields.indexOf("vehicle.body.mass_kg").data(), "1760 kg");
        desk.library.save(*desk.street, desk.folder.path("mine.yaml"));
    }

    void aGestureIsOneUndoStep() {
        const Desk desk;
        desk.street->beginGesture();
        set(desk.street, "lateral.d=1.2");
        set(desk.street, "lateral.d=1.3");
        desk.street->endGesture();
        set(desk.street, "lateral.b=10");
        QCOMPARE(desk.street->undoStack().count(), 2);
        desk.street->undoStack().undo();
        QCOMPARE(tyreIn(desk.street).lateral.d, 1.3);
        desk.street->undoStack().undo();
        QVERIFY(identical(desk.street->definition(), desk.street->saved()) && !desk.street->isModified());
    }

    void aRefusedEditOrFileLeavesTheDocumentAlone() {
        Desk desk;
        CHECK_CONTAINS(set(desk.street, "pressure.cold_bar=9"), "above the maximum");
        QVERIFY(!desk.street->isModified());

        Document* own =
            desk.library.open(desk.folder.write("own.yaml", "kind: tyre\nversion: 1\nlateral: {d: 1.3}\n"));
        set(own, "lateral.b=9");
        desk.folder.write("own.yaml", "kind: tyre\nversion: 1\nlateral: {d: 99}\n");
        QVERIFY(own->changedOnDisk());
        CHECK_CONTAINS(refusal([&] { own->reload(); }), "own.yaml:3:14:");
        CHECK_CONTAINS(refusal([&] { own->save(desk.folder.path("missing/own.yaml")); }), "cannot write");
        QVERIFY(tyreIn(own).lateral.d == 1.3 && tyreIn(own).lateral.b == 9.0 && own->isModified());
    }

    void displayUnitsNeverRoundWhatIsStored() {
        Desk desk;
        desk.units.prefer(bar, psi);
        FieldModel fields(desk.library, desk.units);
        fields.setDocument(desk.street);
        const QModelIndex cold = fields.indexOf("pressure.cold_bar");
        QCOMPARE(cold.data(), "33.36 psi");
        fields.setData(cold, cold.data(Qt::EditRole), Qt::EditRole);
        QVERIFY(!desk.street->isModified());
        fields.setData(cold, "30", Qt::EditRole);
        CHECK_NEAR(bar.of(tyreIn(desk.street).pressure.cold), 2.06843, 1e-5);
        QVERIFY(cold.data(FieldModel::ChangedRole).toBool() &&
                cold.parent().data(FieldModel::ChangedRole).toBool());
        fields.setData(cold, "2.1 bar", Qt::EditRole);
        QVERIFY(tyreIn(desk.street).pressure.cold == bar(2.1));
        fields.revertToSaved(cold.parent());
        QVERIFY(tyreIn(desk.street).pressure.cold == bar(2.3));
    }

    void savingABundledPresetMakesACopy() {
        Desk desk;
        set(desk.street, "lateral.d=1.3");
        desk.library.save(*desk.street, desk.folder.path("mine.yaml"));
        QCOMPARE(tyreIn(desk.library.open("street")).lateral.d, 1.15);
        QCOMPARE(desk.library.labelOf(*desk.street), "mine.yaml");
        const Library nextTime(desk.folder.path());
        QCOMPARE(tyreIn(nextTime.documents("tyre").back()).lateral.d, 1.3);
    }

    void aPresetFollowsTheFilesThatItNames() {
        Desk desk;
        Document* tyre =
            desk.library.open(desk.folder.write("mine.yaml", "kind: tyre\nversion: 1\nlateral: {d: 1.42}\n"));
        Document* setup = desk.library.open(
            desk.folder.write("set.yaml", "kind: setup\nversion: 1\nfront: {tyre: mine.yaml}\nfuel_l: 9\n"));
        set(setup, "fuel_l=12");
        set(tyre, "lateral.d=1.6");
        desk.library.save(*tyre, tyre->path());
        QCOMPARE(dynamic_cast<const Setup&>(setup->definition()).front.tyre.lateral.d, 1.6);
        desk.library.save(*setup, setup->path());
        QCOMPARE(readFile(setup->path()), "kind: setup\nversion: 1\nfront: {tyre: mine.yaml}\nfuel_l: 12\n");
    }

    void editsReachTheCarThroughItsBindings() {
        Desk desk;
        Garage garage(desk.library, desk.library.open("hot-lap"));
        QSignalSpy changes(&garage, &Garage::changed);
        set(desk.street, "lateral.d=1.3");
        QCOMPARE(garage.parameters()->fitment(3).tyre.lateral.d, 1.3);
        QCOMPARE(changes.back().front(), false);

        garage.bind("setup.rear.tyre", desk.library.open("slick"));
        garage.use(desk.library.open("gt"));
        QCOMPARE(changes.back().front(), true);
        set(desk.library.open("six-twin-turbo"), "turbo.boost_bar=2");
        QVERIFY(garage.parameters()->vehicle().engine.turbo.boost == bar(2));
        QCOMPARE(garage.parameters()->fitment(2).tyre.name, "slick");

        set(desk.library.open("gt"), "tank.capacity_l=10");
        CHECK_CONTAINS(garage.problem(), "more than the tank holds");
        QVERIFY(garage.parameters()->vehicle().tank.capacity == litre(74));
    }
};

TEST_CLASS(DocumentTest)
#include "document_test.moc"
