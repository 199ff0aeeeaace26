#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

/// Ackermann geometry points each front wheel at right angles to the line from it to the centre of the turn.
void turnRack(const StepParameters& p, State& s) {
    const CarParts& car = p.car;
    const Corners& c = p.corners;
    WheelState& w = s.wheels;
    w.steer = s.input.steer;
    w.roadWheelAngle = std::clamp(w.steer, -1.0, 1.0) * car.steering.lock.value();
    const Lanes tangent = byAxle(std::tan(w.roadWheelAngle), 0.0);
    const Lanes forward =
        1.0F - allLanes(car.steering.ackermann / car.body.wheelbase.value()) * c.y * tangent;
    const Lanes perLength = 1.0F / sqrt(forward * forward + tangent * tangent);
    w.rackCos = (forward * c.toeCos - tangent * c.toeSin) * perLength;
    w.rackSin = (tangent * c.toeCos + forward * c.toeSin) * perLength;
}

} // namespace

[[gnu::flatten]] void advancePose(BodyState& body) {
    // The car moved along the chord of an arc, which points halfway through its turn.
    const Vec2 chord = body.moved + 0.5 * body.turned.z * leftOf(body.moved);
    const Vec3 origin = inWorld(body, {chord.x, chord.y, 0.0});
    body.position = origin.plan();
    body.elevation = origin.z;

    // A tick's turn is small: its quaternion is taken to third order, and one Newton step keeps unit length.
    const Vec3 half = 0.5 * body.road.toWorld(body.turned);
    const double square = dot(half, half);
    const Quaternion q =
        Quaternion{1.0 - 0.5 * square, (1.0 - square * (1.0 / 6.0)) * half} * body.orientation;
    const double scale = 1.5 - 0.5 * (q.w * q.w + dot(q.v, q.v));
    body.orientation = {scale * q.w, scale * q.v};
    body.moved = {};
    body.turned = {};
    resolveOrientation(body);
}

BodyState currentBody(const State& s) {
    BodyState body = s.body;
    if (s.untilTick != 0) {
        advancePose(body);
    }
    return body;
}

void resolveOrientation(BodyState& body) {
    Basis& road = body.road;
    const auto [w, v] = body.orientation;
    const Vec3 nose{1.0 - 2.0 * (v.y * v.y + v.z * v.z), 2.0 * (v.x * v.y + w * v.z),
                    2.0 * (v.x * v.z - w * v.y)};
    const Vec3 side{2.0 * (v.x * v.y - w * v.z), 1.0 - 2.0 * (v.x * v.x + v.z * v.z),
                    2.0 * (v.y * v.z + w * v.x)};
    body.pitch = -dot(nose, road.up);
    body.roll = dot(side, road.up);
    road.forward = renormalised(nose + body.pitch * road.up);
    road.left = cross(road.up, road.forward);
    body.heading = road.up.z == 1.0 ? road.forward.plan() : direction(road.forward.plan());
}

void setAttitude(BodyState& body, Vec2 heading, double pitch, double roll) {
    const Vec3 up = body.road.up;
    const Quaternion tilt = tiltTo(up);
    const Vec3 onRoad{heading.x, heading.y, -dot(heading, up.plan()) / up.z};
    const Vec3 level = rotated(onRoad, Quaternion{-tilt.w, tilt.v});
    body.orientation = tilt * fromYawPitchRoll(bearing(level.plan()), angleOf(pitch), angleOf(roll));
    body.turned = {};
    resolveOrientation(body);
}

double angleOf(double sine) {
    return std::asin(std::clamp(sine, -1.0, 1.0));
}

bool isOverturned(const BodyState& body) {
    constexpr double sineOf40Degrees = 0.643;
    return std::max(std::abs(body.roll), std::abs(body.pitch)) > sineOf40Degrees;
}

Vec3 inWorld(const BodyState& body, Vec3 point) {
    return Vec3{body.position.x, body.position.y, body.elevation} + body.road.toWorld(point);
}

Vec3 centreOfMass(const State& s) {
    return inWorld(currentBody(s), {0.0, 0.0, s.loading.centreHeight + s.body.heave});
}

void poseWheels(const StepParameters& p, State& s) {
    const Corners& c = p.corners;
    const BodyState& body = s.body;
    WheelState& w = s.wheels;
    if (s.input.steer != w.steer) {
        turnRack(p, s);
    }
    w.travel = w.height - atCorners(p, s, body.heave, body.roll, body.pitch);
    const Lanes bumpSteer = c.bumpSteer * w.travel; // a small angle
    w.steerCos = w.rackCos - bumpSteer * w.rackSin;
    w.steerSin = w.rackSin + bumpSteer * w.rackCos;
    w.camber =
        c.camber + c.rollCamber * allLanes(body.roll) + c.camberGain * w.travel + c.steerCamber * w.rackSin;
}

WheelPose wheelPose(const StepParameters& p, const State& s, int wheel) {
    const auto of = [wheel](const Lanes& lanes) { return lane(lanes, wheel); };
    const WheelState& w = s.wheels;
    const Vec2 at{of(s.loading.wheelX), of(p.corners.y)};
    const Vec2 heading{of(w.steerCos), of(w.steerSin)};
    return {.hub = {at.x, at.y, of(p.corners.radius + w.height)},
            .contact = {at.x, at.y, of(s.ground.height)},
            .orientation = fromYawPitchRoll(bearing(heading), 0.0, of(w.camber)),
            .heading = heading,
            .deflection = std::max(of(s.ground.height - w.height), 0.0)};
}

} // namespace pitbench
