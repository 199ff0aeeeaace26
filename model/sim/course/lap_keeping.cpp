#include "model/sim/course/lap_keeping.h"

#include "model/sim/course/relief.h"

namespace pitbench {
namespace {

inline Lanes wheelsOff(const StepParameters& p, const State& s, const Place& place) {
    if (p.course->isPastEnd(place)) {
        return allLanes(1.0);
    }
    const Vec2 tangent = p.course->centre.tangentAt(place);
    const Lanes offset = allLanes(place.offset) +
                         s.loading.wheelX * allLanes(cross(tangent, s.body.road.forward.plan())) +
                         p.corners.y * allLanes(cross(tangent, s.body.road.left.plan()));
    const Widths widths = p.course->widthsAt(place);
    return select((offset > allLanes(widths.left)) | (offset < allLanes(-widths.right)), Lanes(1.0F),
                  Lanes(0.0F));
}

/// A car that has cut across the grass may have come back onto another stretch.
void lookForRejoin(const StepParameters& p, State& s) {
    constexpr int ticksBetweenSearches = 25;
    if (s.steps / p.stepsPerTick % ticksBetweenSearches != 0) {
        return;
    }
    const Place place = nearestPlace(*p.course, s.body.position, s.body.elevation);
    if (const Lanes off = wheelsOff(p, s, place); sum(off) < wheelCount) {
        s.lap.place = place;
        s.lap.offTrack = off;
        s.driver.lineNode = place.node;
    }
}

void crossLine(const StepParameters& p, State& s, double overshoot, double moved) {
    LapState& lap = s.lap;
    const double crossedAt = s.time - p.tick * overshoot / moved;
    // Rocking over the line is no lap, and nor is a short cut.
    if (lap.progress > 0.95 * p.course->length()) {
        lap.lastLap = crossedAt - lap.lapStart;
        ++lap.lapsDone;
        lap.lapsMissed = 0;
    } else if (lap.progress < 0.05 * p.course->length()) {
        return;
    } else {
        ++lap.lapsMissed;
    }
    lap.lapStart = crossedAt;
    lap.progress = overshoot;
}

} // namespace

void keepLap(const StepParameters& p, State& s) {
    if (!p.plan.usesTrack) {
        s.lap.offTrack = Lanes(0.0F);
        return;
    }
    const Course& course = *p.course;
    LapState& lap = s.lap;
    const double before = course.distanceAt(lap.place);
    lap.place = course.centre.follow(s.body.position, lap.place.node);
    const double now = course.distanceAt(lap.place);

    const bool wrapped = std::abs(now - before) > 0.5 * course.length();
    const double moved = now - before - (wrapped ? std::copysign(course.length(), now - before) : 0.0);
    lap.progress += moved;
    if (wrapped && moved > 0.0) {
        crossLine(p, s, now, moved);
    } else if (now >= course.length() && before < course.length() && lap.lapsDone == 0 &&
               !course.centre.isClosed()) {
        crossLine(p, s, now - course.length(), moved);
    }

    lap.offTrack = wheelsOff(p, s, lap.place);
    const double wheelsOut = sum(lap.offTrack);
    if (wheelsOut > 0.0) {
        lap.offTrackTime += p.tick;
    }
    if (wheelsOut == wheelCount) {
        lookForRejoin(p, s);
    }
}

} // namespace pitbench
