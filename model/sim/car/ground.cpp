#include "model/sim/car/ground.h"

#include "model/sim/car/pose.h"
#include "model/sim/course/kerbs.h"
#include "model/sim/course/relief.h"
#include "model/sim/course/speed_trace.h"

namespace pitbench {
namespace {

/// Each wheel runs for one tick along the tangent at the middle of its path. A curved road leaves that
/// tangent by as much at either end, so one tick's line starts where the last one's ended.
struct MidTick {
    CornerVelocity velocity;
    Lanes x, y; ///< In the road axes.
};

MidTick midTick(const StepParameters& p, const State& s) {
    const CornerVelocity velocity = cornerVelocity(p, s);
    const Lanes halfTick = allLanes(0.5 * p.tick);
    return {velocity, s.loading.wheelX + velocity.forward * halfTick, p.corners.y + velocity.left * halfTick};
}

/// From the ground's height over the road's plane, straight up, and its gradient in some pair of level axes.
/// `road` is the road axes in those.
void setPlanes(const Basis& road, const Lanes& above, const Lanes& gradientX, const Lanes& gradientY,
               GroundState& ground) {
    const auto climb = [&](Vec3 axis) {
        return gradientX * allLanes(axis.x) + gradientY * allLanes(axis.y) - allLanes(axis.z);
    };
    const Lanes scale = 1.0F / max(-climb(road.up), Lanes(0.2F)); // a wall is taken for a steep ramp
    ground.slopeX = climb(road.forward) * scale;
    ground.slopeY = climb(road.left) * scale;
    ground.height = above * scale;
}

template <class GroundAt>
void sampleEachWheel(State& s, const MidTick& mid, const GroundAt& groundAt) {
    std::array<GroundPoint, wheelCount> points;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Vec3 onPlane = inWorld(s.body, {lane(mid.x, wheel), lane(mid.y, wheel), 0.0});
        GroundPoint& point = points[wheel] = groundAt(onPlane);
        point.elevation -= onPlane.z;
        point.normal = (-1.0 / std::max(point.normal.z, 0.05)) * point.normal;
        s.ground.surface[wheel] = point.surface;
    }
    setPlanes(s.body.road, byWheel([&](int wheel) { return points[wheel].elevation; }),
              byWheel([&](int wheel) { return points[wheel].normal.x; }),
              byWheel([&](int wheel) { return points[wheel].normal.y; }), s.ground);
}

/// Each wheel's surface, and the height of any kerb under it.
Lanes findSurfaces(const Course& course, const State& s, const Lanes& ahead, const Lanes& offset,
                   GroundState& ground) {
    const Place& place = s.lap.place;
    const Widths widths = course.widthsAt(place);
    const Lanes outside = max(offset - allLanes(widths.left), allLanes(-widths.right) - offset);
    const Surface here = course.segments[place.node].surface;
    const auto surfaceAt = [&](int step) {
        return course.segments[course.centre.wrapped(place.node + step)].surface;
    };
    if (all(outside + s.lap.offTrack * 1e3F <= Lanes(0.0F)) && surfaceAt(-1) == here && surfaceAt(1) == here)
        [[likely]] {
        ground.surface.fill(here);
        return allLanes(0.0);
    }
    return byWheel([&](int wheel) {
        const int step = static_cast<int>(std::floor(place.fraction + lane(ahead, wheel) / course.spacing));
        const Segment& segment = course.segments[course.centre.wrapped(place.node + std::clamp(step, -1, 1))];
        const double out = course.isPastEnd(place) ? kerbWidth : lane(outside, wheel);
        const bool onKerb = out > 0.0 && out < kerbWidth &&
                            (lane(offset, wheel) > 0.0 ? segment.leftKerb : segment.rightKerb);
        ground.surface[wheel] = out > 0.0 ? segment.surround : segment.surface;
        ground.surface[wheel] = onKerb ? Surface::Concrete : ground.surface[wheel];
        return onKerb ? kerbHeight(out) : 0.0;
    });
}

/// On the road, all four wheels are found from the car's own place, by a Taylor series in the distance along
/// the centre line and the offset across it.
void sampleCourse(const StepParameters& p, State& s, const MidTick& mid) {
    const Course& course = *p.course;
    const Place& place = s.lap.place;
    const Vec2 tangent = course.centre.tangentAt(place);
    const auto onCourse = [&](Vec3 axis) {
        return Vec3{dot(tangent, axis.plan()), cross(tangent, axis.plan()), axis.z};
    };
    const Basis road{onCourse(s.body.road.forward), onCourse(s.body.road.left), onCourse(s.body.road.up)};
    const auto part = [&](double Vec3::* axis, const Lanes& x, const Lanes& y) {
        return x * allLanes(road.forward.*axis) + y * allLanes(road.left.*axis);
    };

    const Lanes curvature = allLanes(std::lerp(course.centre[place.node].curvature,
                                               course.centre[place.node + 1].curvature, place.fraction));
    const Lanes along = part(&Vec3::x, mid.x, mid.y);
    const Lanes straightOffset = allLanes(place.offset) + part(&Vec3::y, mid.x, mid.y);
    const Lanes perLength = 1.0F / max(1.0F - curvature * straightOffset, Lanes(0.2F));
    const Lanes ahead = along * perLength;
    const Lanes turned = curvature * ahead;
    const Lanes offset = straightOffset - 0.5F * turned * along;

    GroundState& ground = s.ground;
    const Widths widths = course.widthsAt(place);
    if (!course.hasRelief) {
        ground.height = ground.slopeX = ground.slopeY = Lanes(0.0F);
    } else if (course.isPastEnd(place) || any((offset > allLanes(widths.left + vergeWidth)) |
                                              (offset < allLanes(-widths.right - vergeWidth)))) [[unlikely]] {
        sampleEachWheel(s, mid, [&](Vec3 at) { return groundAt(course, at.plan(), place.node); });
    } else {
        const CrossSection section = course.crossSectionAt(place);
        const Lanes steepening = allLanes(section.gradeRate) * ahead;
        const Lanes crossSlope = allLanes(section.crossSlope) + allLanes(section.twist) * ahead;
        const Lanes above = allLanes(section.elevation - s.body.elevation) +
                            (allLanes(section.grade) + 0.5F * steepening) * ahead + crossSlope * offset -
                            part(&Vec3::z, mid.x, mid.y);
        const Lanes grade =
            (allLanes(section.grade) + steepening + allLanes(section.twist) * offset) * perLength;
        setPlanes(road, above, grade - turned * crossSlope, crossSlope + turned * grade, ground);
    }

    const Lanes halfTick = allLanes(0.5 * p.tick);
    const Lanes endAhead = ahead + halfTick * part(&Vec3::x, mid.velocity.forward, mid.velocity.left);
    ground.nextBump = findSurfaces(course, s, endAhead, offset, ground);
    if (p.roughness) {
        ground.nextBump +=
            p.roughness->heightAt(course.spacing * (place.node + place.fraction), endAhead, offset);
    }
}

void sampleShape(const StepParameters& p, State& s) {
    const MidTick mid = midTick(p, s);
    GroundState& ground = s.ground;
    if (p.terrain) {
        sampleEachWheel(s, mid, p.terrain);
        ground.nextBump = Lanes(0.0F);
    } else {
        sampleCourse(p, s, mid);
    }
    const Lanes& forward = mid.velocity.forward;
    const Lanes rate = ground.slopeX * forward + ground.slopeY * mid.velocity.left;
    const Lanes bumpRate = (ground.nextBump - ground.bump) * allLanes(1.0 / p.tick);
    ground.height += ground.bump - rate * allLanes(0.5 * p.tick);
    ground.heightRate = rate + bumpRate;
    ground.slopeX += bumpRate * forward / (forward * forward + 4.0F);
}

void takeSurfaces(const StepParameters& p, GroundState& ground) {
    SurfaceEffect& effect = ground;
    effect = p.effectOf(ground.surface[0]);
    if (std::ranges::count(ground.surface, ground.surface[0]) == wheelCount) [[likely]] {
        return;
    }
    using S = SurfaceEffect;
    for (const auto member : {&S::grip, &S::abrasion, &S::heat, &S::rollingResistance}) {
        effect.*member =
            byWheel([&](int wheel) { return lane(p.effectOf(ground.surface[wheel]).*member, wheel); });
    }
}

/// A trace's grade tilts gravity back along the straight that it is driven on, as a scenario's slope does.
Vec3 gravityOnGrade(const StepParameters& p, const State& s) {
    const double grade = traceAt(p.plan.driver.trace, s.driver.tracePoint, s.time).grade;
    const Vec2 across = leftOf(p.course->centre[p.course->start].tangent);
    const double half = 0.5 * std::atan(grade);
    return rotated(p.gravity, Quaternion{std::cos(half), std::sin(half) * Vec3{across.x, across.y, 0.0}});
}

} // namespace

[[gnu::flatten]] void followGround(const StepParameters& p, State& s) {
    s.ground.bump = s.ground.nextBump;
    if (!p.hasRelief()) {
        return;
    }
    BodyState& body = s.body;
    WheelState& w = s.wheels;
    const Lanes height = s.ground.height - s.ground.bump;
    const auto bodyHeight = [&] { return atCorners(p, s, body.heave, body.roll, body.pitch); };
    const auto bodyRate = [&] { return atCorners(p, s, body.heaveRate, body.rollRate, body.pitchRate); };
    const Lanes travel = w.height - bodyHeight();
    const Lanes travelRate = w.heightRate - bodyRate();

    // The plane that fits the four contact points best.
    const double slopeX = sum(height * byAxle(0.5, -0.5)) * (1.0 / p.car.body.wheelbase.value());
    const double slopeY = sum(height * p.corners.y) * (1.0 / sum(squared(p.corners.y)));
    const double offset = 0.25 * (sum(height) - slopeX * sum(s.loading.wheelX));

    const Basis before = body.road;
    const Vec3 centre = inWorld(body, {0.0, 0.0, s.loading.centreHeight + body.heave});
    const Vec3 onPlane = inWorld(body, {0.0, 0.0, offset});
    body.road.up = renormalised(before.toWorld({-slopeX, -slopeY, 1.0}));
    resolveOrientation(body);
    const double above = dot(centre - onPlane, body.road.up);
    const Vec3 origin = centre - above * body.road.up;
    body.position = origin.plan();
    body.elevation = origin.z;
    body.heave = above - s.loading.centreHeight;

    const Vec3 velocity =
        body.road.fromWorld(before.toWorld({body.velocity.x, body.velocity.y, body.heaveRate}));
    body.velocity = velocity.plan();
    body.heaveRate = velocity.z;

    // The steps left out that the axes yaw under the roll and pitch rates. On a steady banked turn, that yaw
    // and the tilt of the axes cancel.
    const double yawed = body.yawRate * p.tick;
    const Vec2 rates = unrotated({body.rollRate, body.pitchRate}, {1.0, yawed});
    const Vec3 spin = body.road.fromWorld(before.toWorld({rates.x, rates.y, body.yawRate}));
    body.rollRate = spin.x;
    body.pitchRate = spin.y;
    body.yawRate = spin.z;

    w.height = travel + bodyHeight();
    w.heightRate = travelRate + bodyRate();
}

void sampleGround(const StepParameters& p, State& s) {
    s.ground.gravity = s.body.road.fromWorld(p.plan.hasGrade ? gravityOnGrade(p, s) : p.gravity);
    if (!p.plan.usesTrack && !p.terrain) {
        s.ground.surface = {};
        s.ground.height = s.ground.heightRate = s.ground.bump = s.ground.nextBump = Lanes(0.0F);
    } else if (s.untilTick == 0) {
        sampleShape(p, s);
    }
    takeSurfaces(p, s.ground);
}

} // namespace pitbench
