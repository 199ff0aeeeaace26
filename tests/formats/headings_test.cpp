#include "model/formats/preset_loader.h"
#include "model/formats/preset_reader.h"
#include "model/formats/read_listener.h"
#include "model/formats/road/road_file.h"
#include "model/formats/trace_csv.h"
#include "tests/support/checks.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// What the readers announce while this lives.
class Notes {
public:
    Notes() {
        listenToReads(
            {.noted = [this](const std::string& note) { text += QString::fromStdString(note) + '\n'; }});
    }
    ~Notes() { listenToReads({}); }
    Notes(const Notes&) = delete;
    Notes& operator=(const Notes&) = delete;

    QString text;
};

/// A square with sides of 1,000 in the header's unit. `rest` follows x and y in each row.
Track squareUnder(const std::string& header, const std::string& rest = "") {
    std::string text = header + '\n';
    for (const char* corner : {"0,0", "1000,0", "1000,1000", "0,1000"}) {
        text += corner + rest + '\n';
    }
    return readRoad(text, "t.csv");
}

TracePoint endOfTrace(const std::string& text) {
    auto scenario = load<Scenario>("hot-lap");
    useSpeedTrace(scenario, text, "c.csv");
    return scenario.driver.trace.back();
}

} // namespace

class HeadingsTest : public QObject {
    Q_OBJECT

private slots:
    void aLengthIsConvertedFromAnyUsualSpelling() {
        for (const auto& [header, metres] : {std::pair("x (feet),y (feet)", 304.8),
                                             {"X [FT],Y [ft.]", 304.8},
                                             {"x_foot,y_ft", 304.8},
                                             {"x in feet,y in feet", 304.8},
                                             {"xFeet,yFeet", 304.8},
                                             {"x/ft,y/ft", 304.8},
                                             {"x,y\nfeet,feet", 304.8},
                                             {"All distances in feet\nx,y", 304.8},
                                             {"# unit=ft\nx,y", 304.8},
                                             {"Club circuit (feet)\nx,y", 304.8},
                                             {"x (ft),y", 304.8},
                                             {"x_usft,y (US survey ft)", 1200e3 / 3937},
                                             {"# elevation (z) in feet\nx,y", 1000.0},
                                             {"x (in),y (inches)", 25.4},
                                             {"x_in,y_in", 25.4},
                                             {"x (yards),y (yd)", 914.4},
                                             {"Easting (Meters),Northing (metres)", 1000.0},
                                             {"x (local) [m],y (local) [m]", 1000.0}}) {
            const Track track = squareUnder(header);
            QVERIFY2(std::abs(track.points[2].x.value() - metres) +
                             std::abs(track.points[2].y.value() - metres) <
                         1e-9,
                     header);
        }
    }

    void timesAndSpeedsAreConvertedFromAnyUsualSpelling() {
        for (const auto& [heading, seconds] : {std::pair<std::string, double>("time (msec)", 0.01),
                                               {"Time [milliseconds]", 0.01},
                                               {"t_ms", 0.01},
                                               {"timestamp_us", 1e-5},
                                               {"Time (µs)", 1e-5},
                                               {"time (mins)", 600.0},
                                               {"Time in hours", 36000.0},
                                               {"t_h", 36000.0},
                                               {"Elapsed time (sec)", 10.0}}) {
            QVERIFY2(std::abs(endOfTrace(heading + ",mph\n0,0\n10,10\n").time.value() / seconds - 1.0) <
                         1e-12,
                     heading.c_str());
        }
        for (const auto& [heading, speed] : {std::pair<std::string, double>("speed (km/hr)", 10 / 3.6),
                                             {"Speed KPH", 10 / 3.6},
                                             {"v (km h-1)", 10 / 3.6},
                                             {"speed_km_per_h", 10 / 3.6},
                                             {"Speed (kilometers per hour)", 10 / 3.6},
                                             {"v [m·s⁻¹]", 10.0},
                                             {"speed_m_s", 10.0},
                                             {"v (m/sec)", 10.0},
                                             {"Speed (mi/h)", 4.4704},
                                             {"Speed (miles per hour)", 4.4704},
                                             {"SPEEDMPH", 4.4704},
                                             {"speed (ft/s)", 3.048},
                                             {"Speed (knots)", 18520 / 3600.0}}) {
            QVERIFY2(std::abs(endOfTrace("t," + heading + "\n0,0\n10,10\n").speed.value() / speed - 1.0) <
                         1e-12,
                     heading.c_str());
        }
    }

    void aUnitThatCannotBeUsedIsRefusedByName() {
        for (const auto& [header, cause] :
             {std::pair("x (cubits),y (m)", "t.csv:1:1: 'cubits' is not a unit of length"),
              {"x_m,y_deg", "t.csv:1:2: 'deg' is not"},
              {"x (px),y (px)", "'px' is not"},
              {"x,y\nm,furlong", "'furlong' is not"},
              {"x (100 m),y (100 m)", "'100 m' is not"},
              {"x_m,y_m\nft,ft", "two units, m and ft"}}) {
            CHECK_CONTAINS(refusal([header = header] { squareUnder(header); }), cause);
        }
        CHECK_CONTAINS(refusal([] { endOfTrace("time (frames),mph\n0,0\n9,9\n"); }),
                       "'frames' is not a unit of time");
        CHECK_CONTAINS(refusal([] { endOfTrace("t,speed (rpm)\n0,0\n9,9\n"); }),
                       "'rpm' is not a unit of speed");
    }

    void theBestOfSeveralColumnsIsTakenAndNamed() {
        const Notes notes;
        const TracePoint end =
            endOfTrace("Lap time (s),Time (s),Wind speed (km/h),Wheel speed (rpm),Front wheel speed "
                       "(km/h),Vehicle speed (km/h)\n0,0,12,0,0,0\n1,10,12,300,40,36\n");
        QCOMPARE(end.time.value(), 10.0);
        QCOMPARE(end.speed.value(), 10.0);
        CHECK_CONTAINS(
            notes.text,
            "c.csv: speed is taken from 'Vehicle speed (km/h)', and not from 'Wind speed (km/h)', 'Wheel");
        CHECK_CONTAINS(refusal([] { endOfTrace("Time (s),Wind speed (km/h)\n0,0\n9,9\n"); }), "c.csv:1:1");
    }

    void aLoggersPreambleAndDerivedColumnsArePassedOver() {
        for (const char* text :
             {"Duration in minutes,0.5\nTime,Speed (km/h)\n0,0\n10,36\n",
              "Beacons,62.7,117.7\nTime,GPS Speed\ns,km/h\n0,0\n10,36\n",
              "time [ms] speed [km/h]\n0 0\n10000 36\n", "t_s,vy_mps,vx_mps\n0,0,0\n10,1,10\n",
              "Lap time (s),Session time (s),Upper speed (m/s),Nominal speed (m/s)\n5,0,1,0\n2,10,11,10\n"}) {
            const TracePoint end = endOfTrace(text);
            QVERIFY2(end.time.value() == 10.0 && end.speed.value() == 10.0, text);
        }
    }

    void everyGuessAndLeftOutColumnIsReported() {
        Notes notes;
        squareUnder("x_m,y_m,right_m,left_m", ",5,5");
        endOfTrace("time_s,speed_kmh\n0,0\n9,9\n");
        QCOMPARE(notes.text, "");
        QCOMPARE(squareUnder("x,y,grade,name", ",0.3,a").points[0].left.value(), 6.0);
        for (const char* note :
             {"no width is given; 12 m is assumed", "no unit is stated for x, y; m is assumed",
              "left out: 'grade', 'name'; the road is driven as if it were flat"}) {
            CHECK_CONTAINS(notes.text, QString("t.csv: ") + note);
        }
        endOfTrace("time_s,speed_kmh,altitude\n0,0,0.05\n9,9,0.05\n");
        CHECK_CONTAINS(notes.text, "c.csv: left out: 'altitude'; the road is driven as if it were flat");
        squareUnder("", ",5,5");
        CHECK_CONTAINS(notes.text, "they are taken as x, y, right width, left width");
    }

    void widthsMayBeWholeOrLopsided() {
        QCOMPARE(squareUnder("x,y,Track width (ft)", ",40").points[1].right.value(), 6.096);
        QCOMPARE(squareUnder("x,y,half_width", ",4").points[1].left.value(), 4.0);
        QCOMPARE(squareUnder("x,y,right,left", ",0.8,11.2").points[1].right.value(), 0.8);
    }

    void jsonMayEscapeACharacterAsASurrogatePair() {
        const auto notesOf = [](const std::string& notes) {
            return readPreset(R"({"kind": "tyre", "version": 2, "notes": ")" + notes +
                                  R"(", "lateral": {"d": 1.3}})",
                              "t.json", {})
                ->notes;
        };
        QCOMPARE(notesOf(R"(go \ud83c\udfc1\uD83D\uDE97 \\ud83c\\udfc1)"), R"(go 🏁🚗 \ud83c\udfc1)");
        CHECK_CONTAINS(refusal([&] { notesOf(R"(half \ud83c)"); }), "invalid unicode");
    }
};

TEST_CLASS(HeadingsTest)
#include "headings_test.moc"
