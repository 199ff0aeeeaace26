#include "model/analysis/engine_rig.h"
#include "model/document/field_model.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "views/panels/forecast/forecast_strip.h"
#include "views/plots/plot.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

const Scenario& onBench(User& user) {
    return user.window.workbench().garage.parameters()->scenario;
}

QStringList keptRuns(User& user, int count) {
    const auto& runs = user.find<QTreeWidget>("Runs");
    std::ignore = QTest::qWaitFor([&] { return runs.topLevelItemCount() == count; }, 60'000);
    QStringList names;
    for (int run = 0; run < runs.topLevelItemCount(); ++run) {
        names << runs.topLevelItem(run)->text(0) + " in " + runs.topLevelItem(run)->text(1);
    }
    return names;
}

void fillSpecSheet(QWidget& dialog) {
    for (const auto& [name, text] : {std::pair("Name", "kit car"),
                                     {"Mass", "980"},
                                     {"Wheelbase", "2400 mm"},
                                     {"Power", "200 hp"},
                                     {"Torque", "210"},
                                     {"Tyre size", "205/50 R16"}}) {
        auto* line = dialog.findChild<QLineEdit*>(name);
        line->selectAll();
        QTest::keyClicks(line, text);
    }
    QTest::keyClick(dialog.findChild<QLineEdit*>("Name"), Qt::Key_Return);
}

} // namespace

class ProjectWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aNewCarAndThreeCompoundsAreThereAfterARestart() {
        const Scratch folder;
        QStringList runs;
        {
            User user({folder.path().c_str()});
            user.onDialog(fillSpecSheet);
            user.press(Qt::Key_N, Qt::ControlModifier);
            user.settle();
            user.activate();
            QCOMPARE(onBench(user).vehicle.name, "kit car");
            for (const auto& [name, grip] : {std::pair("hard", "1.2"), {"medium", "1.3"}, {"soft", "1.4"}}) {
                user.onNameDialog(name);
                user.commandOn("sport", "Duplicate");
                user.enterField("lateral.d", grip);
            }
            user.onNameDialog("race day");
            user.commandOn("Setups", "New setup");
            user.openInLibrary("soft");
            user.openInLibrary("race day");
            user.press(Qt::Key_S, Qt::ControlModifier);
            user.settle();
            user.openInLibrary("crossover");
            user.press(Qt::Key_5, Qt::ControlModifier);
            user.choose("Front", "medium");
            user.press(Qt::Key_S, Qt::ControlModifier | Qt::AltModifier);
            user.settle();
            user.onNameDialog("qualifier");
            user.commandOn("soft", "Rename");

            user.press(Qt::Key_6, Qt::ControlModifier);
            keptRuns(user, 1);
            user.openInLibrary("hot-lap");
            user.enterField("weather.air_c", "30");
            user.click("Run scenario");
            runs = keptRuns(user, 2);
            CHECK_CONTAINS(runs.value(0), "1 · kit car on medium / qualifier, at crossover in");
            CHECK_CONTAINS(runs.value(1), "2 · weather.air 30 °C in");
            user.onDialog([](QWidget& dialog) {
                dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click();
            });
            user.window.close();
            QTRY_VERIFY(!user.window.isVisible());
        }
        QCOMPARE(QDir(folder.path().c_str()).entryList(QDir::Files).join(','),
                 "hard.yaml,kit car engine.yaml,kit car map.yaml,kit "
                 "car.yaml,medium.yaml,qualifier.yaml,race day.yaml");
        QCOMPARE(load<Setup>(folder.path("race day.yaml")).rear.tyre.name, "qualifier");

        User user;
        QCOMPARE(user.find<ForecastStrip>("Forecast").bench(), "kit car on medium / qualifier, at crossover");
        QVERIFY(onBench(user).setup.front.tyre.lateral.d == 1.3 &&
                onBench(user).setup.rear.tyre.lateral.d == 1.4);
        CHECK_WITHIN_PERCENT(horsepower.of(ratedOutput(onBench(user).vehicle.engine).power), 200.0, 1.0);
        user.press(Qt::Key_6, Qt::ControlModifier);
        QCOMPARE(keptRuns(user, 2), runs);
        user.openInLibrary("qualifier");
        QCOMPARE(user.find<QLabel>("Used by").text(), "Used by race day");
        user.openInLibrary("hard");
        user.openInLibrary("skidpad");
        const auto& strip = user.find<ForecastStrip>("Forecast");
        QTRY_VERIFY_WITH_TIMEOUT(strip.isCurrent(), 20'000);
        QCOMPARE(strip.bench(), "kit car on hard, at proving-ground");
        QCOMPARE(strip.cells().front().name, "Lateral grip");
    }

    void theEngineThatIsShownIsTheOneThatIsSaved() {
        const Scratch folder;
        User user;
        user.openInLibrary("hatch");
        user.useFileDialog(Qt::Key_S, folder.path("mine.yaml"));
        user.openInLibrary("six-turbo");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(onBench(user).vehicle.engine.name, "four-economy");
        user.press(Qt::Key_Y, Qt::ControlModifier);
        user.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(user.window.isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.settle();
        QVERIFY(!user.window.isWindowModified());
        QCOMPARE(load<Vehicle>(folder.path("mine.yaml")).engine.name, "six-turbo");
    }

    void theTorqueCurveIsDraggedAndEditedAsATable() {
        User user;
        user.openInLibrary("six-turbo");
        QTest::qWait(50);
        const auto curve = [&] { return onBench(user).vehicle.engine.torqueCurve; };
        auto& plot = user.find<Plot>("Torque");
        user.drag(plot, plot.pixelOf(plot.content().handles[4].at), plot.pixelOf({4.2, 520.0}));
        CHECK_NEAR(rpm.of(curve()[4].speed), 4200.0, 60.0);
        CHECK_NEAR(ratedOutput(onBench(user).vehicle.engine).torque.value(), 520.0, 6.0);
        QCOMPARE(user.window.workbench().undo.activeStack()->count(), 1);

        auto& tree = user.find<QTreeView>("Fields");
        user.click(
            *tree.viewport(),
            tree.visualRect(dynamic_cast<FieldModel&>(*tree.model()).indexOf("torque_curve")).center());
        auto& table = user.find<QTableView>("Table");
        QVERIFY(QTest::qWaitForWindowActive(table.window()));
        user.click("Add row");
        QTest::keyClick(&table, Qt::Key_Right);
        QTest::keyClick(&table, Qt::Key_1);
        QTest::keyClicks(QApplication::focusWidget(), "66");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(curve().size() == 9 && curve()[1].speed == rpm(800) &&
                    curve()[1].torque == newtonMetre(166));
    }

    void paintIsAField() {
        User user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        const auto pinkPixels = [&] {
            return countPixels(
                user.look(), [](QColor c) { return c.red() > c.green() + 60 && c.blue() > c.green() + 60; });
        };
        QCOMPARE(pinkPixels(), 0);
        user.enterField("body.paint", "#FF00FF");
        CHECK_BELOW(3000, pinkPixels());
    }

    /// 1920×1080 at 150%, less a title bar and a desktop's panel.
    void everyModeFitsASmallScreen() {
        User user;
        for (const Qt::Key mode : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            user.press(mode, Qt::ControlModifier);
            QTest::qWait(200);
            CHECK_BELOW(user.window.minimumSizeHint().width(), 1271);
            CHECK_BELOW(user.window.minimumSizeHint().height(), 641);
        }
    }
};

TEST_CLASS(ProjectWindowTest, QApplication)
#include "project_test.moc"
