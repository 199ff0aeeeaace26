#include "model/analysis/gearing.h"

#include "model/analysis/engine_rig.h"
#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/gearbox.h"

namespace pitbench {

std::vector<RoadForce> tractiveForce(const Parameters& p, const State& s, int gear) {
    constexpr int points = 30;
    const Vehicle& car = p.vehicle();
    const double perRadius =
        overallRatio(car.gearbox, gear) / sum(p.corners.driveShare * s.wheels.rollingRadius);
    std::vector<RoadForce> curve;
    for (int i = 0; i <= points; ++i) {
        const AngularSpeed revs =
            car.engine.idle + (1.0 * i / points) * (car.engine.limiter - car.engine.idle);
        curve.push_back({unit::metrePerSecond(revs.value() / perRadius),
                         unit::newton(atThrottle(car.engine, revs, 1.0).torque.value() * perRadius *
                                      car.gearbox.efficiency)});
    }
    return curve;
}

Force roadLoad(const Parameters& p, const State& s, Speed speed) {
    const Lanes resistance = byWheel([&](int wheel) {
        return rollingResistance(p.fitment(wheel).tyre, p.fitment(wheel).coldTarget(), speed);
    });
    return unit::newton(p.drag * squared(speed.value()) + sum(restingLoads(p, s) * resistance));
}

} // namespace pitbench
