#include "model/sim/car/traction_control.h"

#include "model/physics/combined_slip.h"
#include "model/sim/car/driveline.h"

namespace pitbench {
namespace {

constexpr double tractionResponse = 0.04; // s

/// What brings the driven wheel that is nearest to spinning up to its target slip, and holds it there.
struct TractionDemand {
    double torque = 0.0;       ///< At the driven wheels together.
    double acceleration = 0.0; ///< Of their spin.
};

/// The wheels obey J·dω/dt = drive − tyres − brakes. Asking for the dω/dt that closes the gap to the target
/// slip gives the drive, with no integrator to wind up. Short of the target, the tyres are counted on for
/// more than they give now, up to their peak.
TractionDemand tractionDemand(const StepParameters& p, const State& s) {
    const Corners& c = p.corners;
    const WheelState& w = s.wheels;
    const double way = s.powertrain.gear < 0 ? -1.0 : 1.0;
    const Lanes sign = allLanes(way);
    const auto driven = c.driveShare > Lanes(0.0F);
    const auto least = [&](const Lanes& values) { return -largest(select(driven, -values, Lanes(-1e9F))); };
    const auto total = [&](const Lanes& values) { return sum(select(driven, values, Lanes(0.0F))); };

    const Lanes left = slipLeftAfterCornering(w);
    const Lanes allowed =
        allLanes(p.car.aids.tractionSlip) * left * w.peakSlipX * max(abs(w.groundSpeed), Lanes(crawlSpeed));
    const Lanes spare = allowed - sign * (w.spin * w.rollingRadius - w.groundSpeed);
    const double radius = sum(c.driveShare * w.rollingRadius);
    const double acceleration =
        (least(spare) / tractionResponse + way * (s.body.acceleration.x + s.ground.gravity.x)) / radius;

    const double pulling = total(sign * w.fx);
    const double peak = least(left * w.peakX * w.load / max(c.driveShare, Lanes(1e-3F)));
    const double expected =
        pulling + std::clamp(least(spare / allowed), 0.0, 1.0) * std::max(peak - pulling, 0.0);
    const double braking = total(sign * w.braking / c.perInertia) / p.step;
    return {expected * radius + braking + total(1.0F / c.perInertia) * acceleration, acceleration};
}

} // namespace

void controlTraction(const StepParameters& p, State& s) {
    PowertrainState& power = s.powertrain;
    power.mostLoad = 1.0;
    if (!p.car.aids.tractionControl || !s.input.tractionControl || s.input.throttle == 0.0 ||
        power.clutchCapacity == Torque{} || !power.running) {
        return;
    }
    const TractionDemand demand = tractionDemand(p, s);
    const double ratio = std::abs(power.ratio);
    const double throughClutch = demand.torque / (ratio * p.car.gearbox.efficiency);
    double revving = ratio * demand.acceleration;
    if (!power.clutchStuck) {
        // The clutch now sets the drive, and the engine may run up to its speed for a launch.
        power.clutchCapacity =
            std::min(power.clutchCapacity, unit::newtonMetre(std::max(throughClutch, 0.0)));
        const double gearbox = power.ratio * sum(p.corners.driveShare * s.wheels.spin);
        const double launch = std::max(p.car.gearbox.launchSpeed.value(), 2.0 * p.car.engine.idle.value());
        revving = std::max(revving, 0.0) +
                  (std::max(launch, gearbox) - power.engineSpeed.value()) / (2.0 * tractionResponse);
    }
    const Torque most = unit::newtonMetre(throughClutch + p.car.engine.inertia.value() * revving);
    power.mostLoad = std::clamp(power.range.loadFor(most), power.idleLoad, 1.0);
}

} // namespace pitbench
