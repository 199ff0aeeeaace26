#include "model/exchange/import.h"
#include "model/formats/road/road_file.h"
#include "model/formats/road/track_csv.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <fmt/format.h>

#include <random>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

constexpr int pointCount = 250;
constexpr double ringRadius = 200.0;

/// An anticlockwise ring from the origin, 10 m wide, that rises 12 m and is banked by 0.1 rad.
Vec3 onRing(int point, double offset = 0.0) {
    const double turn = 2.0 * std::numbers::pi * point / pointCount;
    return {(ringRadius - offset) * std::sin(turn), ringRadius - (ringRadius - offset) * std::cos(turn),
            6.0 - 6.0 * std::cos(turn) - std::tan(0.1) * offset};
}

std::string linesOf(const std::function<std::string(int)>& line, int count = pointCount) {
    std::string text;
    for (int point = 0; point < count; ++point) {
        text += line(point) + '\n';
    }
    return text;
}

/// At 45° north, a degree is 78,847 m of longitude and 111,132 m of latitude.
std::string onMap(const char* format, Vec3 at) {
    return fmt::format(fmt::runtime(format), 7.0 + at.x / 78847.0, 45.0 + at.y / 111132.0, at.z);
}

QString notesOf(const SurveyedTrack& road) {
    return QString::fromStdString(fmt::format("{}", fmt::join(road.notes, "\n")));
}

void isTheRing(const SurveyedTrack& road, bool withEdges) {
    QVERIFY(road.track.closed);
    CHECK_WITHIN_PERCENT(road.track.length().value(), 2.0 * std::numbers::pi * ringRadius, 0.1);
    const TrackPoint top = std::ranges::max(road.track.points, {}, &TrackPoint::z);
    CHECK_NEAR(top.z.value(), 12.0, 0.02);
    CHECK_NEAR((top.y - road.track.points[0].y).value(), 2.0 * ringRadius, 0.3);
    CHECK_BELOW(road.track.points[0].x.value(), road.track.points[9].x.value());
    CHECK_NEAR((top.left + top.right).value(), withEdges ? 10.0 : 12.0, 0.05);
    CHECK_NEAR(top.banking.value(), withEdges ? -0.1 : 0.0, 0.002);
}

std::string fastLane() {
    std::string bytes;
    const auto put = [&](auto value) { bytes.append(std::bit_cast<std::array<char, 4>>(value).data(), 4); };
    const auto putFloats = [&](std::initializer_list<double> values) {
        std::ranges::for_each(values, [&](double value) { put(static_cast<float>(value)); });
    };
    std::ranges::for_each(std::array{7, pointCount, 0, 0}, put);
    for (int point = 0; point < pointCount; ++point) {
        const Vec3 at = onRing(point, 2.0);
        putFloats({at.x, at.z, -at.y, 0.0});
        put(point);
    }
    put(pointCount);
    for (int point = 0; point < pointCount; ++point) {
        const Vec3 up =
            direction(cross(onRing(point + 1) - onRing(point - 1), onRing(point, 1.0) - onRing(point)));
        putFloats({0, 0, 0, 0, 0, 3.0, 7.0, 0, 0, up.x, up.z, -up.y, 0, 0, 0, 0, 0, 0});
    }
    return bytes;
}

} // namespace

class RoadFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTableGivesTheSameRing() {
        const auto table = [](const std::string& header, const char* row) {
            return surveyRoad(header + '\n' + linesOf([&](int i) {
                                  const Vec3 at = onRing(i);
                                  const Vec3 left = onRing(i, 5.0);
                                  const Vec3 right = onRing(i, -5.0);
                                  return fmt::format(fmt::runtime(row), at.x, at.y, at.z, -at.y, left.x,
                                                     left.y, left.z, right.x, right.y, right.z);
                              }),
                              "r.csv");
        };
        isTheRing(table("x,y,z", "{0},{1},{2}"), false);
        isTheRing(table("x_m,y_m,z_m,width,banking_rad", "{0},{1},{2},10,-0.1"), true);
        isTheRing(table("X;Y;Elevation;right;left;Banking (%)", "{0};{1};{2};5;5;-10.03"), true);
        isTheRing(table("x,y,z,w,bank", "{0},{1},{2},10,-5.73"), true);
        isTheRing(table("left_x,left_y,left_z,right_x,right_y,right_z", "{4},{5},{6},{7},{8},{9}"), true);
        isTheRing(table("x_outer,y_outer,z_outer,x_inner,y_inner,z_inner", "{4},{5},{6},{7},{8},{9}"), true);
        const SurveyedTrack yUp = table("x,y,z", "{0},{2},{3}");
        isTheRing(yUp, false);
        CHECK_CONTAINS(notesOf(yUp), "y is taken as up");
    }

    void mapsAndTheGamesLineGiveItToo() {
        const auto along = [](const char* format, double offset = 0.0, int count = pointCount) {
            return linesOf([=](int i) { return onMap(format, onRing(i, offset)); }, count);
        };
        isTheRing(surveyRoad("Latitude,Longitude,Altitude (m)\n" + along("{1},{0},{2}"), "r.csv"), false);
        const SurveyedTrack laps = surveyRoad(
            "<gpx><trk><trkseg>" + along("<trkpt lon='{}' lat='{}'><ele>{}</ele></trkpt>", 0.0, 700) +
                "</trkseg></trk></gpx>",
            "r.GPX");
        isTheRing(laps, false);
        CHECK_CONTAINS(notesOf(laps), "after the first lap are left out");
        const auto edge = [&](const std::string& name, double offset) {
            return "<Placemark><name>" + name + "</name><LineString><coordinates>" +
                   along("{},{},{}", offset, pointCount + 1) + "</coordinates></LineString></Placemark>";
        };
        isTheRing(surveyRoad("<kml>" + edge("Right", -5.0) + edge("Left", 5.0) + "</kml>", "r.kml"), true);
        isTheRing(surveyRoad(fastLane(), "fast_lane.ai"), true);
    }

    void noiseLaunchesNoCarAndIsReported() {
        std::mt19937 generator(5);
        std::normal_distribution<double> noise;
        const SurveyedTrack road = surveyRoad("x,y,z,banking_deg\n" + linesOf([&](int i) {
                                                  const double height = onRing(i).z + 2.0 * noise(generator);
                                                  return fmt::format("{},{},{},{}", onRing(i).x, onRing(i).y,
                                                                     height, -5.0 + 2.0 * noise(generator));
                                              }),
                                              "r.csv");
        CHECK_CONTAINS(notesOf(road), "noise in height is smoothed");
        CHECK_CONTAINS(notesOf(road), "noise in banking is smoothed");
        CHECK_NEAR(road.track.points[pointCount / 2].z.value(), 12.0, 1.5);
        Scenario scenario = scenarioWith("hot-lap", {"vehicle=gt"});
        scenario.track = road.track;
        double lightest = HUGE_VAL;
        const Run run = finished(scenario, [&](const State& s) {
            lightest = std::min(lightest, sum(s.wheels.load) / s.loading.mass);
        });
        CHECK_BELOW(0.75 * gravity.value(), lightest);
        QCOMPARE(run.state().lap.offTrackTime, 0.0);
    }

    void aRecordingIsClearedOfWhatTheReceiverAdded() {
        const SurveyedTrack road = surveyRoad(
            "lat,lon,ele\n0,0,0\n" +
                linesOf(
                    [](int row) {
                        const int point =
                            row < 60 ? row : std::max(row - 20, 60); // it stands still for twenty rows
                        const double wander = point == 60 ? 2.0 * std::sin(2.4 * row) : 0.0;
                        return onMap("{1},{0},{2}",
                                     onRing(point) +
                                         Vec3{0.0, wander, row == 150 ? -600.0 : 8.0 * point / pointCount});
                    },
                    pointCount + 20),
            "r.csv");
        for (const char* note :
             {"1 rows at latitude and longitude 0", "with a wild height", "height drifts by 8.0 m"}) {
            CHECK_CONTAINS(notesOf(road), note);
        }
        CHECK_WITHIN_PERCENT(road.track.length().value(), 2.0 * std::numbers::pi * ringRadius, 0.1);
        CHECK_NEAR(std::ranges::max(road.track.points, {}, &TrackPoint::z).z.value(), 12.0, 0.1);
    }

    void aLineThatDoesNotCloseIsAStage() {
        const Scratch folder;
        const Imported half = importFile(folder.write(
            "half.csv",
            "x,y\n" + linesOf([](int i) { return fmt::format("{},{}", onRing(i).x, onRing(i).y); }, 126)));
        QVERIFY(!dynamic_cast<const Track&>(*half.definition).closed);
        CHECK_CONTAINS(fmt::format("{}", fmt::join(half.report.assumed, "\n")).c_str(),
                       "ends 400 m from its start, so it is a stage");
    }

    void aTrackComesBackFromItsCsv() {
        for (const char* name : {"pass-up", "speedway", "forest-stage", "fellside"}) {
            auto track = load<Track>(name);
            track.points[3].surface = 6;
            track.points[4].kerbs = 2;
            const Track read = readRoad(centreLineCsv(track), "t.csv");
            QVERIFY2(read.points == track.points && read.closed == track.closed, name);
        }
    }

    void aBadRoadNamesPlaceAndCause() {
        for (const auto& [name, bytes, cause] :
             std::initializer_list<std::tuple<const char*, std::string, const char*>>{
                 {"r.gpx", "<gpx>\n<trk>\n<trkpt lat='95' lon='7'/></trk></gpx>",
                  "r.gpx:3:1: expected a longitude"},
                 {"r.kml", "<kml>\n<Placemark>", "not whole XML"},
                 {"r.kml", "<kml/>", "found no track"},
                 {"r.ai", fastLane().substr(0, 9000), "cut short"},
                 {"r.ai", "%PDF-1.5", "not version 7"},
                 {"r.csv", "x,y,z,banking_deg\n0,0,0,0\n100,0,0,70\n200,50,0,0\n", "r.csv:3:"}}) {
            CHECK_CONTAINS(refusal([&, name = name, bytes = bytes] { surveyRoad(bytes, name); }), cause);
        }
    }
};

TEST_CLASS(RoadFilesTest)
#include "road_files_test.moc"
