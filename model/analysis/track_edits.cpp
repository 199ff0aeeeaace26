#include "model/analysis/track_edits.h"

#include "model/analysis/run.h"
#include "model/analysis/solve/search.h"
#include "model/analysis/stint.h"

#include <numbers>

namespace pitbench {

using unit::metre;

Track starterTrack(bool closed) {
    Track track;
    track.name = closed ? "new circuit" : "new stage";
    track.closed = closed;
    track.roughness = closed ? Track::Roughness::A : Track::Roughness::B;
    const Length half = metre(closed ? 6 : 4);
    for (const Vec2 at : closed ? std::vector<Vec2>{{0, 0},
                                                    {200, 0},
                                                    {300, 100},
                                                    {200, 200},
                                                    {-100, 200},
                                                    {-200, 100},
                                                    {-100, 0}}
                                : std::vector<Vec2>{{0, 0}, {150, 0}, {300, 0}}) {
        track.points.push_back({metre(at.x), metre(at.y), half, half});
    }
    return track;
}

std::size_t insertPoint(Track& track, Vec2 at, bool extending) {
    constexpr double onTheRoad = 2.0; // m of detour
    std::vector<TrackPoint>& points = track.points;
    const auto distanceTo = [&](std::size_t i) { return norm(planOf(points[i % points.size()]) - at); };
    const auto detour = [&](std::size_t i) {
        return distanceTo(i) + distanceTo(i + 1) -
               norm(planOf(points[(i + 1) % points.size()]) - planOf(points[i]));
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i + (track.closed ? 0 : 1) < points.size(); ++i) {
        best = detour(i) < detour(best) ? i : best;
    }
    TrackPoint added = points[best];
    std::size_t index = best + 1;
    if (!track.closed &&
        (distanceTo(points.size() - 1) < detour(best) || (extending && detour(best) > onTheRoad))) {
        added = points.back();
        index = points.size();
    } else if (!track.closed && distanceTo(0) < detour(best)) {
        added = points.front();
        index = 0;
    } else {
        const TrackPoint& next = points[index % points.size()];
        const double along = distanceTo(best) / (distanceTo(best) + distanceTo(index) + 1e-9);
        for (Length TrackPoint::* member : {&TrackPoint::right, &TrackPoint::left, &TrackPoint::z}) {
            added.*member =
                metre(std::round(100.0 * std::lerp((added.*member).value(), (next.*member).value(), along)) /
                      100.0);
        }
        added.banking = unit::degree(
            std::round(10.0 * unit::degree.of(added.banking + along * (next.banking - added.banking))) /
            10.0);
    }
    added.x = metre(std::round(10.0 * at.x) / 10.0);
    added.y = metre(std::round(10.0 * at.y) / 10.0);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), added);
    return index;
}

void movePoint(Track& track, std::size_t index, Vec3 by) {
    constexpr double reach = 45.0; // m
    const std::vector<TrackPoint> before = track.points;
    const auto count = std::ssize(before);
    for (const std::ptrdiff_t step : {-1, 1}) {
        double away = 0.0;
        for (auto i = static_cast<std::ptrdiff_t>(index), moved = std::ptrdiff_t(0);
             away < reach && 2 * moved < count; ++moved) {
            const Vec3 shift = (0.5 + 0.5 * std::cos(std::numbers::pi * away / reach)) * by;
            const auto shifted = [](Length from, double change) {
                return change == 0.0 ? from : metre(std::round(1e3 * (from.value() + change)) / 1e3);
            };
            track.points[i].x = shifted(before[i].x, shift.x);
            track.points[i].y = shifted(before[i].y, shift.y);
            track.points[i].z = shifted(before[i].z, shift.z);
            const std::ptrdiff_t next = (i + step + count) % count;
            away += track.closed || next == i + step ? norm(planOf(before[next]) - planOf(before[i])) : reach;
            i = next;
        }
    }
}

std::vector<Place> placesOfPoints(const Track& track, const Course& course) {
    std::vector<Place> places{{course.start}};
    for (std::size_t i = 1; i < track.points.size(); ++i) {
        const Vec2 at = planOf(track.points[i]);
        const int ahead = static_cast<int>(norm(at - planOf(track.points[i - 1])) / course.spacing);
        Place place{std::min(places.back().node + ahead, course.centre.size() - 1)};
        for (int pass = 0; pass < 1 + ahead / 16; ++pass) {
            place = course.centre.follow(at, place.node);
        }
        places.push_back(place.node < places.back().node ? places.back() : place);
    }
    return places;
}

std::vector<double> speedsAlong(const Parameters& p, const Progress& progress) {
    Scenario scenario = withoutStops(p.scenario);
    scenario.driver.task = Scenario::Task::Laps;
    scenario.laps = 2;
    scenario.duration = {};
    Run run(std::make_shared<const Parameters>(compile(scenario, &p)));
    std::vector<double> speeds(p.course->centre.size(), NAN);
    run.finish([&](const State& s) {
        speeds[s.lap.place.node] = s.speed();
        if (progress && s.steps % 10000 == 0) {
            progress(reachOf(run.parameters(), s) / plannedReach(scenario));
        }
    });
    return speeds;
}

} // namespace pitbench
