#include "model/formats/csv_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/road/road_file.h"
#include "model/formats/trace_csv.h"
#include "tests/support/checks.h"

#include <QRegularExpression>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

constexpr auto square = "0,0,5.5,6\n1200.25,0,5.5,6\n1200.25,-80.125,5.5,6\n0,-80.125,5.5,6\n";

Track track(const QString& text) {
    return readRoad(text.toStdString(), "t.csv");
}

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void aTrackAsPeopleSaveItIsTheSameTrack_data() {
        QTest::addColumn<QString>("text");
        const QString header = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";
        const QString german = QString(square).replace(',', ';').replace('.', ',');
        QTest::newRow("header") << header + square;
        QTest::newRow("windows") << QChar(0xfeff) + QString(header + square).replace("\n", "\r\n");
        QTest::newRow("german") << "sep=;\nX;Y;Right;Left\n" + german;
        QTest::newRow("thousands") << QString(german).replace("1200", "1.200");
        QTest::newRow("tabs") << QString(german).replace(';', '\t');
        QTest::newRow("spaces") << QString(square).replace(",", "  ");
        QTest::newRow("quoted")
            << QString(german).replace(QRegularExpression("([-0-9,]+)"), R"("\1")").replace(';', ',');
        QTest::newRow("title") << "Circuit 3, surveyed 2024\n\n" + header +
                                      QString(square).replace("\n", "\n,,,\n") + "# end\n";
        QTest::newRow("order")
            << "name,Left width,Right width,Y (km),X "
               "(m)\na,6,5.5,0,0\nb,6,5.5,0,1200.25\nc,6,5.5,-0.080125,1200.25\nd,6,5.5,-0.080125,0\n";
    }

    void aTrackAsPeopleSaveItIsTheSameTrack() {
        QFETCH(QString, text);
        QVERIFY(track(text).points == track(square).points);
        QVERIFY((track(text).points[2] == TrackPoint{metre(1200.25), metre(-80.125), metre(5.5), metre(6)}));
    }

    void aBadTrackNamesPlaceAndCause() {
        const auto message = [](const QString& text) { return refusal([&] { track(text); }); };
        CHECK_CONTAINS(message(QString(square).replace("0,-80", "0,x80")),
                       "t.csv:4:2: y: expected a number, found 'x80.125'");
        CHECK_CONTAINS(message(QString(square) + "#DIV/0!,5,5,5\n"), "t.csv:5:1: x: expected a number");
        CHECK_CONTAINS(message(QString("oops") + square), "t.csv:1:1: x: expected a number");
        CHECK_CONTAINS(message(QString(square) + "5,5\n"),
                       "t.csv:5:3: right width: expected a number, found nothing");
        CHECK_CONTAINS(message(QString(square).replace("5.5", "-2")),
                       "t.csv:1:3: right width: the value -2 is outside the allowed range");
        CHECK_CONTAINS(message("x,y,left\n0,0,5\n9,9,5\n"), "the header has no column for right width");
        CHECK_CONTAINS(message(QString(square).replace("5.5,6", "0.5,1")),
                       "t.csv:1:1: Centre line: the road is under 2 m wide");
        CHECK_CONTAINS(message("0;0;5;5\n1,200;0;5;5\n"),
                       "t.csv:2:1: x: the comma in '1,200' could mark decimals or thousands");
        CHECK_CONTAINS(message("9.1,45.1,5,5\n9.2,45.1,5,5\n9.2,45.2,5,5\n9.1,45.2,5,5\n"),
                       "are the points in metres?");
        CHECK_CONTAINS(message(""), "found no rows of numbers");
        QString straight;
        for (int i = 0; i < 100; ++i) {
            straight += QString("%1,0,5,5\n").arg(5 * i);
        }
        CHECK_CONTAINS(message(straight + "0,0.2,5,5\n"),
                       "t.csv:100:1: Centre line: the centre line doubles back");
    }

    void aTraceNeedsItsUnit() {
        const auto lastSpeed = [](const char* text, const Unit* assumed = nullptr) {
            auto scenario = load<Scenario>("hot-lap");
            useSpeedTrace(scenario, text, "c.csv", assumed);
            return scenario.driver.trace.back().speed.value();
        };
        CHECK_NEAR(lastSpeed("CYCSECS,CYCMPS,cycGrade\n0,0,0\n1,10,0\n"), 10.0, 1e-12);
        CHECK_NEAR(lastSpeed("Time (s);Speed (km/h)\n0;0\n1;36\n"), 10.0, 1e-12);
        CHECK_NEAR(lastSpeed("speed,time\nm/s,s\n0,0\n10,1\n"), 10.0, 1e-12);
        CHECK_NEAR(lastSpeed("0 0\n1 10\n", &milePerHour), 4.4704, 1e-12);
        CHECK_CONTAINS(refusal([&] { lastSpeed("time,speed\n0,0\n1,10\n"); }),
                       "c.csv:1:2: the unit of speed is not stated");
        CHECK_CONTAINS(refusal([&] { lastSpeed("t,mph\n0,0\n2,1\n1,2\n"); }),
                       "c.csv:4:1: Speed trace: times must rise");
    }

    void textStaysTextInACell() {
        QCOMPARE(csvHeader(std::array<std::string, 3>{"=cmd()", "a,\"b\"", "plain"}),
                 "'=cmd(),\"a,\"\"b\"\"\",plain\n");
    }
};

TEST_CLASS(CsvTest)
#include "csv_test.moc"
