#include "model/document/afr_model.h"
#include "model/formats/preset_reader.h"
#include "model/schema/diff.h"
#include "tests/support/desk.h"

#include <QAbstractItemModelTester>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

struct Bench : Scratch, Desk {
    Bench() : Desk(path()) {}

    AfrModel model{garage};
    QAbstractItemModelTester tester{&model};

    QModelIndexList cells(int top, int left, int rows, int columns) const {
        QModelIndexList list;
        for (int i = 0; i < rows * columns; ++i) {
            list << model.index(top + i / columns, left + i % columns);
        }
        return list;
    }
    QUndoStack& undo() const { return model.map().document->undoStack(); }
};

} // namespace

class AfrModelTest : public QObject {
    Q_OBJECT

private slots:
    void interpolationDrawsStraightLines() {
        Bench b;
        b.model.paste(b.cells(2, 1, 1, 1), "12\t20\t9\t15");
        b.model.interpolate(b.cells(2, 1, 1, 4), Qt::Horizontal | Qt::Vertical);
        QCOMPARE(b.model.copy(b.cells(2, 1, 1, 4)), "12\t13\t14\t15\n");

        b.model.paste(b.cells(4, 0, 1, 1), "10 9 12\n9 9 9\n14 9 20");
        b.model.interpolate(b.cells(4, 0, 3, 3), Qt::Vertical);
        QCOMPARE(b.model.copy(b.cells(5, 0, 1, 3)), "12\t9\t16\n");
        b.model.interpolate(b.cells(4, 0, 3, 3), Qt::Horizontal | Qt::Vertical);
        QCOMPARE(b.model.copy(b.cells(4, 0, 3, 3)), "10\t11\t12\n12\t14\t16\n14\t17\t20\n");
    }

    void everyOperationIsOneUndoStep() {
        Bench b;
        const QModelIndexList cruise = b.cells(6, 1, 3, 4);
        b.model.set(cruise, "14");
        b.model.scale(cruise, "1,050");
        b.model.step(cruise, 1);
        QCOMPARE(b.model.copy(b.cells(7, 2, 1, 2)), "14.8\t14.8\n");
        b.model.smooth(cruise);
        QCOMPARE(b.model.copy(b.cells(6, 2, 1, 1)), "14.775\n"); // a quarter from the 14.7 above
        b.model.setBin(Qt::Horizontal, 1, "1300");
        b.model.insertBin(Qt::Vertical, 3);
        b.model.removeBin(Qt::Horizontal, 0);
        b.model.startAfresh();
        QCOMPARE(b.undo().count(), 8);
        b.undo().setIndex(0);
        QVERIFY(identical(b.garage.parameters()->vehicle().engine.ecu, b.model.map().saved()));
    }

    void pasteTakesSpreadsheetsAndRefusesJunk() {
        Bench b;
        for (const char* text : {"13.5\t14\r\n12.25\t15\r\n", "13,5\t14\n12,25\t15", "13,5;14\n\n12,25;15\n",
                                 "13.5,14\n12.25,15"}) {
            QCOMPARE(b.model.paste(b.cells(0, 0, 1, 1), text), "");
            QCOMPARE(b.model.copy(b.cells(0, 0, 2, 2)), "13.5\t14\n12.25\t15\n");
            b.undo().undo();
        }
        CHECK_CONTAINS(b.model.paste(b.cells(0, 0, 1, 1), "13\t14\n12\tn/a"),
                       "row 2, column 2: expected a number, found 'n/a'");
        CHECK_CONTAINS(b.model.paste(b.cells(0, 0, 1, 1), "13\t\t14"), "found nothing");
        CHECK_CONTAINS(b.model.paste(b.cells(0, 0, 1, 1), "13\t14\n12"), "row 2 has 1 cells");
        CHECK_CONTAINS(b.model.paste(b.cells(9, 11, 1, 1), "13\t14"), "do not fit");
        CHECK_CONTAINS(b.model.paste(b.cells(0, 0, 1, 1), "0.85"), "outside the allowed range");
        CHECK_CONTAINS(b.model.set(b.cells(0, 0, 1, 1), "rich"), "expected a number");
        CHECK_CONTAINS(b.model.setBin(Qt::Horizontal, 1, "9000"), "must rise");
        QVERIFY(b.undo().isClean());
    }

    void viewsChangeNoData() {
        Bench b;
        b.model.setView(AfrModel::View::Lambda);
        QCOMPARE(b.model.index(9, 0).data(), "1.000");
        b.model.paste(b.cells(0, 0, 1, 1), b.model.copy(b.cells(0, 0, 10, 12)));
        QVERIFY(b.undo().isClean());
        b.model.set(b.cells(9, 0, 1, 1), "0.9");
        QCOMPARE(b.model.engine().ecu.afr[0][0], 13.23); // the bottom row is the lowest load
        b.model.setView(AfrModel::View::Difference);
        QCOMPARE(b.model.index(9, 0).data(), "-1.47");
        b.model.setView(AfrModel::View::Bsfc);
        CHECK_NEAR(b.model.index(3, 3).data().toDouble(), 240.0, 20.0);
    }

    void aNewBinLeavesTheMapAndItsEditsAsTheyWere() {
        Bench b;
        b.model.set(b.cells(0, 3, 1, 1), "12");
        b.model.insertBin(Qt::Horizontal, 2);
        QCOMPARE(b.model.headerData(3, Qt::Horizontal, Qt::DisplayRole), "1975");
        QCOMPARE(b.model.copy(b.cells(0, 2, 1, 3)), "12.8\t12.4\t12\n");
        b.model.autoTune();
        QVERIFY(b.model.index(0, 4).data() == "12.0" &&
                b.model.index(0, 4).data(AfrModel::UsersCellRole).toBool());
        b.model.release(b.cells(0, 4, 1, 1));
        QVERIFY(b.model.index(0, 4).data() == "12.8" &&
                !b.model.index(0, 4).data(AfrModel::UsersCellRole).toBool());
    }

    void aMapHeldInsideAnEngineIsEditedThere() {
        Bench b;
        Document* engine =
            b.open(b.write("e.yaml", "kind: engine\nversion: 1\necu:\n  kind: ecu\n  rpm: [1000, 6000]\n  "
                                     "load: [0, 100]\n  afr: [[15, 15], [13, 12]]\n"));
        b.garage.use(engine);
        QCOMPARE(b.model.copy(b.cells(0, 0, 2, 2)), "13\t12\n15\t15\n");
        b.model.step(b.cells(0, 1, 1, 1), -1);
        b.save(engine);
        CHECK_CONTAINS(readFile(engine->path()).c_str(), "afr: [[15, 15], [13, 11.9]]");
        CHECK_CONTAINS(b.model.removeBin(Qt::Vertical, 0), "2 to 64 are allowed");
        CHECK_CONTAINS(
            refusal([] { readPreset("kind: ecu\nversion: 1\nafr:\n- [14, 14]\n- [13]\n", "m.yaml"); }),
            "m.yaml:5:3: afr: this row has 1 cells, where there are 2 speeds");
    }
};

TEST_CLASS(AfrModelTest)
#include "afr_model_test.moc"
