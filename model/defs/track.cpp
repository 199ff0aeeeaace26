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

void describeFigures(const FieldTable<SurfaceFigures>& t) {
    using S = SurfaceFigures;
    t.ratio(&S::grip, "grip", {0.05, 1}, "Grip", "Share of a tyre's grip that is left on it.");
    t.ratio(&S::rollingResistance, "rolling_resistance", {0, 0.5}, "Resistance",
            "Rolling resistance on top of the tyre's own.");
    t.ratio(&S::abrasion, "abrasion", {0, 5}, "Abrasion", "Wear, next to the same work on usual asphalt.");
    t.ratio(&S::heat, "heat", {0, 1}, "Heat", "Heat from sliding, next to the same work on usual asphalt.");
    t.ratio(&S::looseness, "looseness", {0, 1}, "Looseness",
            "How far a compound's grip on loose ground applies.");
}

void describe(const FieldTable<Track>& t) {
    const std::vector<std::string> names(surfaceKeys.begin(), surfaceKeys.end());
    t.flag(&Track::closed, "closed", "Circuit",
           "A loop; otherwise a stage from the first point to the last.");
    t.choice(&Track::roughness, "roughness", {"smooth", "a", "b", "c", "d", "e"}, "Roughness",
             "The ISO 8608 class: a is a good circuit, b a main road, c a worn lane and e a farm track.");
    t.choice(&Track::surface, "surface", names, "Surface", "Of the road, wherever a point names none.");

    const auto surround = t.group(&Track::surround, "surround", "Surround and grass");
    surround.flag(&Track::Surround::paved, "paved", "Paved", "The track is only painted on open asphalt.");
    surround.choice(&Track::Surround::surface, "surface", names, "Surface",
                    "Beside the road, wherever a point names none. The figures below are those of grass.");
    describeFigures(surround.base<SurfaceFigures>());

    using S = Track::Surfaces;
    const auto surfaces = t.group(&Track::surfaces, "surfaces", "Other surfaces");
    describeFigures(surfaces.group(&S::asphalt, "asphalt", "Asphalt"));
    describeFigures(surfaces.group(&S::concrete, "concrete", "Concrete"));
    describeFigures(surfaces.group(&S::gravel, "gravel", "Gravel"));
    describeFigures(surfaces.group(&S::snow, "snow", "Snow"));
    describeFigures(surfaces.group(&S::ice, "ice", "Ice"));

    t.rows(&Track::points, "points", {2, 200000}, "Centre line",
           "In driving order, from the start. Positive banking raises the left edge. A surface or surround "
           "is 0 for the track's own, "
           "or 1 to 6 for asphalt, concrete, gravel, grass, snow and ice. Kerbs are 0 automatic, 1 none, 2 "
           "left, 3 right or 4 both.",
           column(&TrackPoint::x, "x_m", metre, {-2e7, 2e7}),
           column(&TrackPoint::y, "y_m", metre, {-2e7, 2e7}),
           column(&TrackPoint::right, "right_m", metre, {0, 200}),
           column(&TrackPoint::left, "left_m", metre, {0, 200}),
           optionalColumn(&TrackPoint::z, "z_m", metre, {-2e4, 2e4}),
           optionalColumn(&TrackPoint::banking, "banking_deg", degree, {-45, 45}),
           optionalColumn(&TrackPoint::surface, "surface", none, {0, 6}),
           optionalColumn(&TrackPoint::surround, "surround", none, {0, 6}),
           optionalColumn(&TrackPoint::kerbs, "kerbs", none, {0, 4}));
}

const char* faultAt(const TrackPoint& point) {
    if (point.right + point.left < metre(2)) {
        return "the road is under 2 m wide here";
    }
    const auto isWhole = [](double code) { return code == std::round(code); };
    return isWhole(point.surface) && isWhole(point.surround) && isWhole(point.kerbs)
               ? nullptr
               : "a surface, surround or kerb is a whole number";
}

const char* faultBetween(const TrackPoint& before, const TrackPoint& point, const TrackPoint* after) {
    if (std::abs((point.z - before.z).value()) > distance(before, point) + 0.05) {
        return "the road is steeper than 45° here";
    }
    return after != nullptr && straightness(before, point, *after) < -0.95
               ? "the centre line doubles back on itself here"
               : nullptr;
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
    while (closed && distinct.size() > 1 && distance(distinct.front(), distinct.back()) <= closest) {
        distinct.pop_back();
    }
    return distinct;
}

Length Track::length() const {
    double metres = 0.0;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        metres += distance(points[i], points[(i + 1) % points.size()]);
    }
    return metre(metres);
}

Surface Track::surfaceAt(const TrackPoint& point) const {
    return point.surface == 0.0 ? surface : static_cast<Surface>(point.surface - 1.0);
}

Surface Track::surroundAt(const TrackPoint& point) const {
    const Surface usual = surround.paved ? Surface::Asphalt : surround.surface;
    return point.surround == 0.0 ? usual : static_cast<Surface>(point.surround - 1.0);
}

const SurfaceFigures& Track::figuresOf(Surface kind) const {
    const std::array<const SurfaceFigures*, surfaceKeys.size()> all{
        &surfaces.asphalt, &surfaces.concrete, &surfaces.gravel, &surround, &surfaces.snow, &surfaces.ice};
    return *all[static_cast<std::size_t>(kind)];
}

bool Track::isLaidOutAs(const Track& other) const {
    return closed == other.closed && surface == other.surface && surround.paved == other.surround.paved &&
           surround.surface == other.surround.surface && points == other.points;
}

const Schema& Track::table() {
    static const Schema schema = makeSchema<Track>("track", describe);
    return schema;
}

void Track::checkRelations(Problems& problems) const {
    const std::vector<TrackPoint> loop = distinctPoints();
    if (loop.size() < (closed ? 4 : 2)) {
        problems.push_back({"points", closed ? "a circuit needs at least four different points"
                                             : "a stage needs at least two different points"});
        return;
    }
    if (const auto faulty = std::ranges::find_if(points, faultAt); faulty != points.end()) {
        problems.push_back({"points", faultAt(*faulty), static_cast<int>(faulty - points.begin())});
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
    if (closed && gap > std::max(10.0 * longest, 50.0)) {
        problems.push_back(
            {"points",
             fmt::format(
                 "the loop does not close: it ends {:.0f} m from its start; a stage has closed: false", gap),
             static_cast<int>(points.size()) - 1});
        return;
    }
    for (std::size_t i = closed ? 0 : 1; i < loop.size(); ++i) {
        const TrackPoint* after = closed || i + 1 < loop.size() ? &loop[(i + 1) % loop.size()] : nullptr;
        if (const char* fault = faultBetween(loop[(i + loop.size() - 1) % loop.size()], loop[i], after)) {
            problems.push_back(
                {"points", fault, static_cast<int>(std::ranges::find(points, loop[i]) - points.begin())});
            return;
        }
    }
}

} // namespace pitbench
