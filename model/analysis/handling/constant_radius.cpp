#include "model/analysis/handling/test_drive.h"
#include "model/sim/car/pose.h"
#include "model/sim/driver/technique.h"

namespace pitbench {
namespace {

constexpr double circleRadius = 50.0;
constexpr double linearUpTo = 0.4 * gravity.value();
constexpr double firstLateral = 0.3;

/// In m/s² each second, within the standard's 0.2. Speeding up moves load rearwards, which would pass for
/// understeer, so the part that gives the gradients is driven more slowly.
double buildUp(double lateral) {
    return lateral < 1.05 * linearUpTo ? 0.03 : 0.15;
}

/// Means over half a second.
struct Steady {
    double lateral = 0.0;
    double extraSteer = 0.0;
    double roll = 0.0;
};

std::vector<Steady> driveToLimit(const Parameters& p) {
    constexpr int ticksPerPoint = 50;
    constexpr double settling = 4.0;
    constexpr double widest = 3.0;
    const Vec2 centre{0.0, circleRadius};
    const double wheelbase = p.vehicle().body.wheelbase.value();
    TestDrive car(p, std::sqrt(firstLateral * circleRadius));
    const BodyState& body = car.s.body;
    std::vector<Steady> points;
    double lateral = firstLateral;
    for (double best = 0.0, bestAt = 0.0; car.s.time < bestAt + 10.0 && car.s.time < 400.0;) {
        Steady mean;
        for (int tick = 0; tick < ticksPerPoint; ++tick) {
            const Vec2 out = body.position - centre;
            const double distance = norm(out);
            lateral += car.s.time > settling ? buildUp(lateral) * p.tick : 0.0;
            const double steer = steerAlong(p, car.s, (1.0 / distance) * leftOf(out), circleRadius - distance,
                                            1.0 / circleRadius);
            if (!car.cruise(steer, std::sqrt(lateral * circleRadius)) ||
                std::abs(distance - circleRadius) > widest) {
                return points;
            }
            const double geometric = std::atan(wheelbase * body.yawRate / std::max(body.velocity.x, 0.1));
            mean.lateral += body.acceleration.y / ticksPerPoint;
            mean.extraSteer += (car.s.wheels.roadWheelAngle - geometric) / ticksPerPoint;
            mean.roll += angleOf(body.roll) / ticksPerPoint;
        }
        if (car.s.time > settling && mean.lateral > best) {
            best = mean.lateral;
            bestAt = car.s.time;
            points.push_back(mean);
        }
    }
    return points;
}

/// The least-squares slope against lateral acceleration, up to 0.4 g or, on little grip, half of the limit.
Handling::Result gradient(const std::vector<Steady>& points, double Steady::* figure) {
    const double to = std::min(linearUpTo, 0.5 * points.back().lateral);
    double count = 0.0;
    Vec2 total;
    Vec2 moments;
    for (const Steady& point : points) {
        if (Range{0.25 * to, to}.contains(point.lateral)) {
            const Vec2 at{point.lateral, point.*figure};
            count += 1.0;
            total = total + at;
            moments = moments + at.x * at;
        }
    }
    if (count < 3.0) {
        return {};
    }
    return (count * moments.y - total.x * total.y) / (count * moments.x - total.x * total.x);
}

} // namespace

void testConstantRadius(const Parameters& p, Handling& results) {
    const std::vector<Steady> points = driveToLimit(p);
    if (points.empty()) {
        return;
    }
    results.skidpad = points.back().lateral;
    results.understeer = gradient(points, &Steady::extraSteer);
    results.roll = gradient(points, &Steady::roll);
    for (const Steady& point : points) {
        results.understeerCurve.push_back({point.lateral, point.extraSteer});
    }
}

} // namespace pitbench
