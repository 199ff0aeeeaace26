#include "tests/gui/support/user.h"
#include "views/plots/plot.h"

#include <QClipboard>
#include <QLabel>
#include <QTableView>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// The present curve's value at an engine speed.
double plotted(User& user, const QString& plot, double speed) {
    const QList<QPointF> points = user.find<Plot>(plot).content().series.back().points;
    return std::ranges::min(points, {},
                            [&](const QPointF& point) { return std::abs(1000.0 * point.x() - speed); })
        .y();
}

void selectCells(User& user, QPoint from, QPoint to) {
    auto& table = user.find<QTableView>("Air-fuel map");
    const auto centre = [&](QPoint cell) {
        return table.visualRect(table.model()->index(cell.y(), cell.x())).center();
    };
    user.drag(*table.viewport(), centre(from), centre(to));
}

const Parameters& drivenCar(User& user) {
    return *user.window.transport().frame().parameters;
}

} // namespace

class EngineAndCarTest : public QObject {
    Q_OBJECT

private slots:
    void leaningTheCruiseCellsShowsAndUndoes() {
        User user;
        user.press(Qt::Key_2, Qt::ControlModifier);
        selectCells(user, {2, 8}, {5, 6}); // 1,700 to 3,500 rpm, 20 to 40%
        const double fuel = plotted(user, "Fuel flow", 2500);
        const double torque = plotted(user, "Torque", 2500);
        const double elsewhere = plotted(user, "Fuel flow", 6000);

        user.type("*1.05");
        user.press(Qt::Key_Return);
        CHECK_WITHIN_PERCENT(plotted(user, "Fuel flow", 2500), fuel / 1.05, 0.01);
        CHECK_BELOW(plotted(user, "Torque", 2500), 0.99 * torque);
        QCOMPARE(plotted(user, "Fuel flow", 6000), elsewhere);
        CHECK_CONTAINS(user.find<QLabel>("Cell").text(), "(-4.8%)");
        QTRY_COMPARE(drivenCar(user).vehicle().engine.ecu.afr[2][3], 15.435);

        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(plotted(user, "Fuel flow", 2500), fuel);
        QCOMPARE(plotted(user, "Torque", 2500), torque);
        QTRY_COMPARE(drivenCar(user).vehicle().engine.ecu.afr[2][3], 14.7);
    }

    void theTunersKeysAndClipboardWork() {
        User user;
        user.press(Qt::Key_2, Qt::ControlModifier);
        selectCells(user, {0, 9}, {0, 9});
        user.type("12");
        user.press(Qt::Key_Return);
        selectCells(user, {3, 9}, {3, 9});
        user.type("+++++--");
        selectCells(user, {0, 9}, {3, 9});
        user.type("h");
        user.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "12\t13\t14\t15\n");
        QGuiApplication::clipboard()->setText("13,5\toops");
        user.press(Qt::Key_V, Qt::ControlModifier);
        CHECK_CONTAINS(user.find<QLabel>("Map refusal").text(), "found 'oops'");

        user.choose("Show", "Time in cell (s)");
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.find<QTableView>("Air-fuel map").model()->index(0, 8).data().toDouble() > 0.0);
    }

    void theHandlingSheetFollowsAnEditAndShowsItsChange() {
        User user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        const auto& roll = user.find<QLabel>("Roll");
        const auto& change = user.find<QLabel>("Roll change");
        QTRY_VERIFY_WITH_TIMEOUT(roll.text().endsWith("°/g"), 20000);
        QCOMPARE(change.text(), "");
        user.enterField("front.anti_roll_n_per_mm", "60");
        QTRY_VERIFY_WITH_TIMEOUT(change.text().startsWith("−"), 20000);
        QVERIFY(user.find<QLabel>("Front roll share change").text().startsWith('+'));
        QCOMPARE(user.find<Plot>("Understeer to the limit").content().series.size(), 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(change.text(), "", 20000);
    }

    void wheelsAndTankAreUpgradedOrRefused() {
        User user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        const QImage stock = user.look();
        user.openPage("Car pages", 1);
        user.choose("Front wheels", "Upgraded");
        QTRY_COMPARE(formatTyreSize(drivenCar(user).size(0)), "225/35R18");
        CHECK_BELOW(0.1, difference(stock, user.look()));
        user.enterNumber("Rear rim", "12");
        CHECK_CONTAINS(user.find<QLabel>("Car refusal").text(), "does not clear the 280 mm brake rotor");
        user.enterNumber("Tank capacity", "20");
        CHECK_CONTAINS(user.find<QLabel>("Car refusal").text(),
                       "40 L of fuel on board is more than the tank holds");
        user.enterNumber("Tank capacity", "70");
        QTRY_COMPARE(user.find<QLabel>("Fuel").text(), "40 L of 70 L");
        QCOMPARE(user.find<QLabel>("Mass").text(), "1254.9 kg"); // 2.5 kg of it is the wider front tyres
    }
};

TEST_CLASS(EngineAndCarTest, QApplication)
#include "engine_and_car_test.moc"
