#include "model/sim/driver/grip_estimate.h"

#include "model/physics/grip.h"
#include "model/physics/load_sensitivity.h"
#include "model/sim/car/chassis.h"

namespace pitbench {
namespace {

/// Load that moves onto the left wheels for each m/s² to the right.
Lanes sidewaysTransfer(const Parameters& p, const State& s, const Lanes& resting) {
    const Corners& c = p.corners;
    const Lanes wheelRate = c.spring + 2.0F * c.antiRoll;
    const Lanes rollStiffness =
        c.y * c.y * wheelRate * s.contact.stiffness / (wheelRate + s.contact.stiffness);
    const Lanes linkMoment = -resting / allLanes(p.gravityDown) * c.linkLift * c.y;
    const double springMoment = s.loading.mass * p.vehicle().body.centreHeight.value() - sum(linkMoment);
    return (linkMoment + rollStiffness * allLanes(springMoment / sum(rollStiffness))) / c.y;
}

/// The grip that will be left after another hard corner. A tyre about to fail is driven as if it had, so
/// that the blowout does not come at the limit.
double trustedGrip(const Parameters& p, const State& s, int wheel) {
    constexpr double foresight = 5.0; // seconds
    constexpr double doubtfulBelow = 0.02;
    const Tyre& tyre = p.fitment(wheel).tyre;
    const double now = s.tyres[wheel].durability;
    const double soon = std::max(now - foresight * s.tyres[wheel].recentWearRate, 0.0);
    const double grip =
        lane(s.contact.grip, wheel) * gripAtDurability(tyre, soon) / gripAtDurability(tyre, now);
    return std::min(grip, std::lerp(0.85 * gripOnRim(tyre), grip, std::min(soon / doubtfulBelow, 1.0)));
}

double lesserAxle(const Lanes& values) {
    return -largest(-values);
}

} // namespace

void estimateGrip(const Parameters& p, State& s) {
    const Vehicle& car = p.vehicle();
    const double g = p.gravityDown;
    const double slope = norm(p.downhill);
    const Lanes resting = restingLoads(p, s);
    const Lanes trusted = byWheel([&](int wheel) { return trustedGrip(p, s, wheel); });
    const Lanes grip = min(trusted, acrossAxle(trusted));
    const LoadedTyre<Lanes> level = underLoad(p.tyres, resting, grip);
    DriverState& driver = s.driver;

    // Cornering: load transfer costs each axle some grip, and a tall car tips before it slides.
    const Lanes transfer = sidewaysTransfer(p, s, resting) * allLanes(g * lesserAxle(level.y.peak));
    const Lanes leaning = resting + limited(transfer, -resting, resting);
    const Lanes force = leaning * underLoad(p.tyres, leaning, grip).y.peak;
    const Lanes friction = (force + acrossAxle(force)) / (2.0F * resting);
    const double height = car.body.centreHeight.value();
    const double tipping = 0.95 * lesserAxle(abs(p.corners.y)) / height;
    const double lateral = std::min(lesserAxle(friction), tipping);
    const auto againstSlope = [&](double coefficient) {
        return std::max(g * coefficient - slope, 0.1 * g * coefficient);
    };
    driver.frontGrip = g * lane(friction, 0);
    driver.lateralGrip = againstSlope(lateral);
    const Lanes downforce = byAxle(p.frontDownforce, p.rearDownforce) / (2.0F * resting);
    driver.aeroGrip =
        g * lateral * lesserAxle(downforce * (1.0F - 2.0F * min(p.tyres.y.loadSensitivity, Lanes(0.5F))));

    // An axle with share q of the force and w of the weight slips at a = μ·g·w / (q ∓ μ·h/L).
    const Lanes weight = 2.0F * resting / allLanes(s.loading.mass * g);
    const Lanes pitching = level.x.peak * byAxle(-1.0, 1.0) * allLanes(height / car.body.wheelbase.value());
    const auto firstToSlip = [&](const Lanes& share, const Lanes& unloading) {
        return std::min(lesserAxle(level.x.peak * weight / max(share + unloading, Lanes(0.01F))),
                        lesserAxle(level.x.peak));
    };
    const double brakeLimit = sum(p.corners.brakeTorque / p.corners.radius) / (s.loading.mass * g);
    const Lanes bias = byAxle(car.brakes.frontBias, 1.0 - car.brakes.frontBias);
    driver.brakeGrip = againstSlope(std::min(firstToSlip(bias, pitching), brakeLimit));
    driver.driveGrip = g * firstToSlip(2.0F * p.corners.driveShare, -pitching);
}

} // namespace pitbench
