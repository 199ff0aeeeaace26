#include "model/analysis/handling/test_drive.h"

#include <numbers>

namespace pitbench {
namespace {

constexpr double stepSpeed = unit::kilometrePerHour(80).value();
constexpr double stepRamp = 0.1; // seconds
constexpr double coneSpacing = 18.0;

/// Yaw rate against time since half the steer. Empty if the car spins or cannot hold the speed.
std::vector<Vec2> answerToStep(TestDrive car, double angle) {
    constexpr double length = 3.0;
    const double start = car.s.time;
    const double steer = angle / car.p.vehicle().steering.lock.value();
    std::vector<Vec2> yaw{{-0.5 * stepRamp, 0.0}};
    while (car.s.time < start + length) {
        const double midTick = car.s.time - start + 0.5 * car.p.tick;
        if (!car.cruise(steer * std::min(midTick / stepRamp, 1.0), stepSpeed)) {
            return {};
        }
        yaw.push_back({car.s.time - start - 0.5 * stepRamp, car.s.body.yawRate});
    }
    return car.s.speed() > 0.95 * stepSpeed ? yaw : std::vector<Vec2>();
}

/// Steers a sine wave from cone to cone, a little harder in each cycle, and returns the largest amplitude of
/// lateral acceleration at that frequency before the tail steps out.
double hardestWeave(const Parameters& p, double speed, double limit) {
    constexpr double mostSlip = 0.17; // radians
    constexpr int cycles = 14;
    TestDrive car(p, speed);
    if (!car.settleInGear(speed)) {
        return 0.0;
    }
    const double peakSlip = std::min(lane(p.tyres.y.peakSlip, 0), 0.3);
    const double mostSteer = (p.vehicle().body.wheelbase.value() * limit / (speed * speed) + 1.5 * peakSlip) /
                             p.vehicle().steering.lock.value();
    const auto ticks = static_cast<int>(std::lround(2.0 * coneSpacing / speed / p.tick));
    double best = 0.0;
    double lastSlip = 0.0;
    for (int cycle = 1; cycle <= cycles; ++cycle) {
        Vec2 fundamental;
        double slip = 0.0;
        for (int tick = 0; tick < ticks; ++tick) {
            const double phase = 2.0 * std::numbers::pi * tick / ticks;
            const Vec2 wave{std::cos(phase), std::sin(phase)};
            if (!car.cruise(std::min(mostSteer * cycle / cycles, 1.0) * wave.y, speed)) {
                return best;
            }
            fundamental = fundamental + (2.0 * car.s.body.acceleration.y / ticks) * wave;
            slip = std::max(slip, car.bodySlip());
        }
        // A car that has lost speed is credited with the weave that it would make at the full one.
        const double reached = norm(fundamental) * std::min(squared(car.s.speed() / speed), 1.0);
        if (slip > mostSlip) {
            return std::max(best, std::lerp(best, reached, (mostSlip - lastSlip) / (slip - lastSlip)));
        }
        best = std::max(best, reached);
        lastSlip = slip;
    }
    return best;
}

} // namespace

void testStepSteer(const Parameters& p, Handling& results) {
    const double lateral = 0.4 * gravity.value();
    if (results.skidpad.value_or(0.0) < lateral) {
        return;
    }
    TestDrive straight(p, stepSpeed);
    if (!straight.settleInGear(stepSpeed)) {
        return;
    }
    const double geometric = p.vehicle().body.wheelbase.value() / (stepSpeed * stepSpeed);
    double angle = lateral * std::max(geometric + results.understeer.value_or(0.0), 0.2 * geometric);
    for (int attempt = 0; attempt < 8; ++attempt) {
        std::vector<Vec2> yaw = answerToStep(straight, angle);
        const double steady = yaw.empty() ? 0.0 : yaw.back().y;
        const double reached = steady * stepSpeed / lateral;
        if (std::abs(reached - 1.0) > 0.005) {
            angle *= reached > 0.0 ? 1.0 / reached : 0.5;
            continue;
        }
        std::ranges::for_each(yaw, [&](Vec2& point) { point.y /= steady; });
        const auto risen = std::ranges::find_if(yaw, [](Vec2 point) { return point.y >= 0.9; });
        const Vec2 before = *(risen - 1);
        results.yawResponse = std::lerp(before.x, risen->x, (0.9 - before.y) / (risen->y - before.y));
        results.yawOvershoot = std::ranges::max(yaw, {}, &Vec2::y).y - 1.0;
        results.stepResponse = std::move(yaw);
        return;
    }
}

/// A weave of amplitude A past cones d apart needs a lateral acceleration of A·(π·v/d)².
void testSlalom(const Parameters& p, Handling& results) {
    if (!results.skidpad) {
        return;
    }
    constexpr double coneRoom = 0.15;
    const double amplitude =
        largest(p.corners.y) + 0.5 * std::max(p.sizes[0].width, p.sizes[1].width).value() + coneRoom;
    const auto speedFor = [&](double lateral) {
        return coneSpacing / std::numbers::pi * std::sqrt(lateral / amplitude);
    };
    // Going part of the way each time settles even a car whose tail is far looser at a higher speed.
    double speed = speedFor(*results.skidpad);
    for (int pass = 0; pass < 8 && speed > 1.0; ++pass) {
        const double error = speedFor(hardestWeave(p, speed, *results.skidpad)) - speed;
        const bool close = std::abs(error) < 0.01 * speed;
        speed += close ? error : std::max(0.8 * error, -0.15 * speed);
        if (close) {
            break;
        }
    }
    if (speed > 1.0) {
        results.slalom = std::min(speed, results.topSpeed.value_or(speed));
    }
}

} // namespace pitbench
