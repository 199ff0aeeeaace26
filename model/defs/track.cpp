#include "model/defs/track.h"

#include "model/schema/field_table.h"

#include <fmt/core.h>

#include <cmath>

namespace pitbench {
namespace {

using namespace unit;

constexpr Range lapLength{60.0, 200e3};

double distance(const TrackPoint& a, const TrackPoint& b) {
    return std::hypot((a.x - b.x).value(), (a.y - b.y).value());
}

/// The cosine of the turn at `b`.
double straightness(const TrackPoint& a, const TrackPoint& b, const TrackPoint& c) {
    return ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)).value() /
           (distance(a, b) * distance(b, c));
}

void describe(const FieldTable<Track>& t) {
    using S = Track::Surround;
    const auto surround = t.group(&Track::surround, "surround", "Off the track");
    surround.flag(&S::paved, "paved", "Paved", "The track is only painted on open asphalt.");
    surround.ratio(&S::grip, "grip", {0.05, 1}, "Grip", "Share of grip left on unpaved ground.");
    surround.ratio(&S::rollingResistance, "rolling_resistance", {0, 0.5}, "Resistance",
                   "Extra rolling resistance on unpaved ground.");
    surround.ratio(&S::abrasion, "abrasion", {0, 5}, "Abrasion",
                   "Wear there, next to the same work on asphalt.");
    surround.ratio(&S::heat, "heat", {0, 1}, "Heat",
                   "Heat from sliding there, next to the same work on asphalt.");
    t.rows(&Track::points, "points", {4, 200000}, "Centre line",
           "The loop in driving order, from the start line.",
           column(&TrackPoint::x, "x_m", metre, {-2e7, 2e7}),
           column(&TrackPoint::y, "y_m", metre, {-2e7, 2e7}),
           column(&TrackPoint::right, "right_m", metre, {0, 200}),
           column(&TrackPoint::left, "left_m", metre, {0, 200}));
}

} // namespace

std::vector<TrackPoint> Track::distinctPoints() const {
    constexpr double closest = 0.05;
    std::vector<TrackPoint> distinct;
    for (const TrackPoint& point : points) {
        if (distinct.empty() || distance(point, distinct.back()) > closest) {
            distinct.push_back(point);
        }
    }
    while (distinct.size() > 1 && distance(distinct.front(), distinct.back()) <= closest) {
        distinct.pop_back();
    }
    return distinct;
}

Length Track::length() const {
    double metres = 0.0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        metres += distance(points[i], points[(i + 1) % points.size()]);
    }
    return metre(metres);
}

const Schema& Track::table() {
    static const Schema schema = makeSchema<Track>("track", describe);
    return schema;
}

void Track::checkRelations(Problems& problems) const {
    const std::vector<TrackPoint> loop = distinctPoints();
    if (loop.size() < 4) {
        problems.push_back({"points", "a circuit needs at least four different points"});
        return;
    }
    const auto narrow = std::ranges::find_if(
        points, [](const TrackPoint& point) { return point.right + point.left < metre(2); });
    if (narrow != points.end()) {
        problems.push_back(
            {"points", "the road is under 2 m wide here", static_cast<int>(narrow - points.begin())});
        return;
    }
    double longest = 0.0;
    for (std::size_t i = 1; i < loop.size(); ++i) {
        longest = std::max(longest, distance(loop[i - 1], loop[i]));
    }
    const double gap = distance(loop.back(), loop.front());
    if (!lapLength.contains(length().value())) {
        problems.push_back(
            {"points", fmt::format("the lap is {:.4g} m long; {} are allowed (are the points in metres?)",
                                   length().value(), formatRange(lapLength, metre))});
        return;
    }
    if (gap > std::max(10.0 * longest, 50.0)) {
        problems.push_back({"points",
                            fmt::format("the loop does not close: it ends {:.0f} m from its start", gap),
                            static_cast<int>(points.size()) - 1});
        return;
    }
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (straightness(loop[(i + loop.size() - 1) % loop.size()], loop[i], loop[(i + 1) % loop.size()]) <
            -0.95) {
            const auto row = std::ranges::find(points, loop[i]) - points.begin();
            problems.push_back(
                {"points", "the centre line doubles back on itself here", static_cast<int>(row)});
            return;
        }
    }
}

} // namespace pitbench
