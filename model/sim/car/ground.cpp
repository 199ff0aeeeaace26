#include "model/sim/car/ground.h"

#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

/// Each wheel runs for one tick along the tangent at the middle of its path. A curved road leaves that
/// tangent by as much at either end, so one tick's line starts where the last one's ended.
void sampleTerrain(const StepParameters& p, State& s) {
    const auto [forward, left] = cornerVelocity(p, s);
    const Lanes halfTick = allLanes(0.5 * p.tick);
    const Lanes x = s.loading.wheelX + forward * halfTick;
    const Lanes y = p.corners.y + left * halfTick;
    std::array<Vec3, wheelCount> normals;
    std::array<double, wheelCount> heights{};
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Vec3 onPlane = inWorld(s.body, {lane(x, wheel), lane(y, wheel), 0.0});
        const GroundPoint point = p.terrain(onPlane);
        normals[wheel] = s.body.road.fromWorld(point.normal);
        normals[wheel].z = std::max(normals[wheel].z, 0.2); // a wall is taken for a steep ramp
        heights[wheel] = (point.elevation - onPlane.z) * point.normal.z / normals[wheel].z;
    }
    GroundState& ground = s.ground;
    ground.slopeX = byWheel([&](int wheel) { return -normals[wheel].x / normals[wheel].z; });
    ground.slopeY = byWheel([&](int wheel) { return -normals[wheel].y / normals[wheel].z; });
    ground.heightRate = ground.slopeX * forward + ground.slopeY * left;
    ground.height = byWheel([&](int wheel) { return heights[wheel]; }) - ground.heightRate * halfTick;
}

void sampleSurface(const StepParameters& p, State& s) {
    GroundState& ground = s.ground;
    ground.unpaved = p.surround.paved ? Lanes(0.0F) : s.lap.offTrack;
    const auto offAsphalt = [&](double share) { return 1.0F - ground.unpaved * allLanes(1.0 - share); };
    ground.grip = offAsphalt(p.surround.grip);
    ground.abrasion = offAsphalt(p.surround.abrasion);
    ground.heat = offAsphalt(p.surround.heat);
    ground.rollingResistance = ground.unpaved * allLanes(p.surround.rollingResistance);
}

} // namespace

void followGround(const StepParameters& p, State& s) {
    if (!p.terrain) {
        return;
    }
    BodyState& body = s.body;
    WheelState& w = s.wheels;
    const Lanes& height = s.ground.height;
    const auto bodyHeight = [&] { return atCorners(p, s, body.heave, body.roll, body.pitch); };
    const auto bodyRate = [&] { return atCorners(p, s, body.heaveRate, body.rollRate, body.pitchRate); };
    const Lanes travel = w.height - bodyHeight();
    const Lanes travelRate = w.heightRate - bodyRate();

    // The plane that fits the four contact points best.
    const double slopeX = sum(height * byAxle(0.5, -0.5)) / p.car.body.wheelbase.value();
    const double slopeY = sum(height * p.corners.y) / sum(squared(p.corners.y));
    const double offset = 0.25 * (sum(height) - slopeX * sum(s.loading.wheelX));

    const Basis before = body.road;
    const Vec3 centre = centreOfMass(s);
    const Vec3 onPlane = inWorld(body, {0.0, 0.0, offset});
    body.road.up = direction(before.toWorld({-slopeX, -slopeY, 1.0}));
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
    s.ground.gravity = s.body.road.fromWorld(p.gravity);
    if (p.terrain && s.untilTick == 0) {
        sampleTerrain(p, s);
    }
    sampleSurface(p, s);
}

} // namespace pitbench
