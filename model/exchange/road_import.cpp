#include "model/exchange/road_import.h"

#include "model/exchange/draft.h"
#include "model/formats/road/road_file.h"
#include "model/sim/course/course.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

constexpr std::size_t mostShown = 400;

Comparison::Points planPoints(const std::vector<TrackPoint>& points) {
    Comparison::Points shown;
    for (std::size_t i = 0; i < points.size(); i += points.size() / mostShown + 1) {
        shown.emplace_back(points[i].x.value(), points[i].y.value());
    }
    return shown;
}

Comparison::Points profilePoints(const std::vector<TrackPoint>& points) {
    Comparison::Points shown;
    double distance = 0.0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        distance += i == 0 ? 0.0 : norm(planOf(points[i]) - planOf(points[i - 1]));
        shown.insert(shown.end(), i % (points.size() / mostShown + 1) == 0 ? 1 : 0,
                     {distance, points[i].z.value()});
    }
    return shown;
}

} // namespace

Imported importRoad(std::string_view bytes, const std::filesystem::path& source,
                    const ImportOptions& options) {
    const SurveyedTrack road = surveyRoad(bytes, source);
    Draft draft(Track(), source, options);
    auto& track = draft.as<Track>();
    track.closed = road.track.closed;
    track.points = road.track.points;

    const auto [lowest, highest] = std::ranges::minmax(track.points, {}, &TrackPoint::z);
    Report& report = draft.report;
    report.taken.push_back(fmt::format("points: a {} of {:.0f} m with {:.0f} m of height, in {} points",
                                       track.closed ? "circuit" : "stage", track.length().value(),
                                       (highest.z - lowest.z).value(), track.points.size()));
    for (std::string note : road.notes) {
        note.front() = upperCase(note.substr(0, 1)).front();
        report.assumed.push_back(std::move(note));
    }
    report.comparisons = {
        {"Plan", "x (m)", "y (m)", {{"centre line", planPoints(road.unsmoothed), planPoints(track.points)}}},
        {"Height",
         "Distance (m)",
         "Height (m)",
         {{"centre line", profilePoints(road.unsmoothed), profilePoints(track.points)}}}};
    return draft.finish("a road", "Roughness and surfaces");
}

} // namespace pitbench
