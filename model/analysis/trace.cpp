#include "model/analysis/trace.h"

#include "model/sim/car/pose.h"

namespace pitbench {
namespace {

constexpr double halfSmokePower = 22e3; // W

double ramp(double x, double from, double to) {
    return std::clamp((x - from) / (to - from), 0.0, 1.0);
}

Scuff scuffOf(const Parameters& p, const State& s, int wheel) {
    const auto of = [wheel](const Lanes& lanes) -> double { return lane(lanes, wheel); };
    const WheelState& w = s.wheels;
    const TyreState& tyre = s.tyres[wheel];
    const WheelPose pose = wheelPose(p, s, wheel);
    const auto [forward, left] = cornerVelocity(p, s);
    const Vec2 slide = Vec2{of(forward), of(left)} - of(w.spin * w.rollingRadius) * pose.heading;

    const bool offRoad = !isPaving(s.ground.surface[wheel]);
    const double contact = ramp(of(w.load / p.corners.designLoad), 0.0, 0.6);
    const double sliding =
        ramp(std::hypot(of(w.slipX), of(w.slipY)), 0.85, 1.8) * ramp(norm(slide), 0.3, 2.5) * contact;
    const double power = std::hypot(of(w.fx), of(w.fy)) * norm(slide);
    const double heat = ramp(unit::celsius.of(tyre.temperature.surface()), 30.0, 160.0);
    const double dryRubber = offRoad ? 0.0 : (1.0 - tyre.collapse) * (1.0 - s.weather.wetness);
    return {.at = inWorld(s.body, pose.contact).plan(),
            .elevation = inWorld(s.body, pose.contact - Vec3{0.0, 0.0, of(s.ground.bump)}).z,
            .up = s.body.road.up,
            .heading = rotated(pose.heading, s.body.heading),
            .slide = rotated(slide, s.body.heading),
            .angle = of(w.angle),
            .contact = contact,
            .sliding = sliding,
            .smoke = dryRubber * sliding * power / (power + halfSmokePower) * (0.5 + 0.5 * heat),
            .sparks = offRoad ? 0.0 : tyre.sparks,
            .onRim = of(w.load) > 0.0 ? tyre.collapse : 0.0,
            .blown = tyre.blown,
            .offRoad = offRoad,
            .surface = s.ground.surface[wheel]};
}

} // namespace

Trace traceOf(const Parameters& p, const State& s) {
    Trace trace{s.time, s.weather.wetness, rotated(s.body.velocity, s.body.heading), {}};
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        trace.wheels[wheel] = scuffOf(p, s, wheel);
    }
    return trace;
}

} // namespace pitbench
