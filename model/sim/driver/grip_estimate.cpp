#include "model/sim/driver/grip_estimate.h"

#include "model/physics/grip.h"
#include "model/physics/pressure.h"
#include "model/physics/tread_zones.h"
#include "model/sim/car/chassis.h"

namespace pitbench {
namespace {

/// How the car stands in a steady turn to the right.
struct Lean {
    Lanes transfer; ///< Load that moves onto each wheel.
    Lanes camber;
};

Lean leanAt(const StepParameters& p, const State& s, const Lanes& resting, double acceleration) {
    const Corners& c = p.corners;
    const Lanes tyreRate = s.contact.stiffness;
    const Lanes wheelRate = c.spring + 2.0F * c.antiRoll;
    const Lanes free = rideRate(wheelRate, tyreRate);
    const Lanes stopped = rideRate(wheelRate + c.bumpStop, tyreRate) - free;
    const Lanes gap = min(c.bumpTravel, c.droopTravel) * wheelRate / free;
    const Lanes throughLinks = resting * allLanes(acceleration / s.ground.gravity.z) * c.sideJacking;
    const double moment = s.loading.mass * acceleration * p.centreHeight - sum(throughLinks * c.y);

    // Newton's method from above: each pass takes in the stops that the last one reached.
    double roll = moment / sum(free * c.y * c.y);
    const auto throughSprings = [&] {
        const Lanes drop = allLanes(roll) * c.y;
        return free * drop + stopped * (drop - limited(drop, -gap, gap));
    };
    for (int pass = 0; pass < 2; ++pass) {
        const Lanes rate = free + select(abs(allLanes(roll) * c.y) > gap, stopped, Lanes(0.0F));
        roll -= (sum(throughSprings() * c.y) - moment) / sum(rate * c.y * c.y);
    }
    const Lanes transfer = throughLinks + throughSprings();
    const Lanes travel = allLanes(roll) * c.y - transfer / tyreRate;
    return {transfer, c.camber - c.rollCamber * allLanes(roll) + c.camberGain * travel};
}

/// The grip that will be left after another hard corner. A tyre about to fail is driven as if it had, so
/// that the blowout does not come at the limit.
double trustedGrip(const StepParameters& p, const State& s, int wheel) {
    constexpr double foresight = 5.0; // seconds
    constexpr double doubtfulBelow = 0.02;
    const TyrePhysics& tyre = p.fitted(wheel).tyre;
    const double now = s.tyres[wheel].durability();
    const double soon = std::max(now - foresight * s.tyres[wheel].recentWearRate, 0.0);
    const double grip =
        lane(s.contact.grip, wheel) * gripAtDurability(tyre, soon) / gripAtDurability(tyre, now);
    return std::min(grip, std::lerp(0.85 * gripOnRim(tyre), grip, std::min(soon / doubtfulBelow, 1.0)));
}

double lesserAxle(const Lanes& values) {
    return -largest(-values);
}

/// A tyre whose load varies gives less than it would at the mean: the peak grows slower than load, and force
/// lags as load returns. The loss is taken as half the square of the variation, at a usual cornering speed.
Lanes gripOverBumps(const StepParameters& p, const State& s, const Lanes& resting) {
    constexpr double usualSpeed = 25.0; // m/s
    return p.roughness && !p.terrain
               ? 1.0F / (1.0F + 0.5F * loadVariance(p, s, usualSpeed) / (resting * resting))
               : Lanes(1.0F);
}

} // namespace

Lanes loadVariance(const StepParameters& p, const State& s, double speed) {
    const Corners& c = p.corners;
    const Lanes intensity = allLanes(0.5 * p.roughness->varianceRate() * speed);
    const Lanes tyre = s.contact.stiffness;
    const Lanes spring = c.spring + c.antiRoll;
    const Lanes wheel = 1.0F / c.perMass;
    const Lanes whole = max(c.designLoad / allLanes(gravity.value()), 1.5F * wheel);
    const Lanes ratio = whole / (whole - wheel);

    // The damper acts as a linear one between its slow and fast rates, by how far it is worked past its knee.
    const Lanes slow = 0.5F * (c.bump + c.rebound) + c.tyreDamping + 1.0F;
    const Lanes fast = 0.5F * (c.fastBump + c.fastRebound) + c.tyreDamping + 1.0F;
    const Lanes damper =
        fast + (slow - fast) * min(0.7F * c.damperKnee / sqrt(intensity * tyre / slow), Lanes(1.0F));
    return intensity *
           ((whole * squared(ratio * spring) - 2.0F * tyre * spring * wheel * ratio + tyre * tyre * wheel) /
                damper +
            squared(ratio) * tyre * damper);
}

double roadGrip(const StepParameters& p, const State& s) {
    const bool isOff = !p.terrain && any(s.lap.offTrack > Lanes(0.0F));
    return lesserAxle(isOff ? p.effectOf(p.course->segments[s.lap.place.node].surface).grip : s.ground.grip);
}

void estimateGrip(const StepParameters& p, State& s) {
    const CarParts& car = p.car;
    // On a course, the speed plan allows for each stretch's own slope.
    const Vec3 weightPerMass = p.plan.usesTrack && !p.terrain ? p.gravity : s.ground.gravity;
    const double g = -weightPerMass.z;
    const double slope = norm(weightPerMass.plan());
    const Lanes resting = restingLoads(p, s);
    const Lanes trusted = byWheel([&](int wheel) { return trustedGrip(p, s, wheel); });
    const Lanes grip = min(trusted, acrossAxle(trusted)) * gripOverBumps(p, s, resting);
    Adhesion<Lanes> upright = s.contact.adhesion;
    upright.x = upright.y = grip;
    upright.concentration = max(upright.concentration, acrossAxle(upright.concentration));
    const LoadedTyre<Lanes> level =
        underLoad(p.tyres, resting, withCamber(p.tyres, upright, p.corners.camber, Lanes(0.0F)));
    DriverState& driver = s.driver;

    // Cornering: load transfer costs each axle some grip, and a tall car tips before it slides.
    const Lean lean = leanAt(p, s, resting, g * lesserAxle(level.y.peak));
    const Lanes leaning = resting + limited(lean.transfer, -resting, resting);
    const Lanes force =
        leaning * underLoad(p.tyres, leaning, withCamber(p.tyres, upright, lean.camber, Lanes(1.0F))).y.peak;
    const Lanes friction = (force + acrossAxle(force)) / (2.0F * resting);
    const double height = p.centreHeight;
    const double tipping = 0.95 * lesserAxle(abs(p.corners.y)) / height;
    const double lateral = std::min(lesserAxle(friction), tipping);
    const auto againstSlope = [&](double coefficient) {
        return std::max(g * coefficient - slope, 0.1 * g * coefficient);
    };
    driver.groundGrip = roadGrip(p, s);
    driver.frontGrip = g * lane(friction, 0);
    driver.lateralGrip = againstSlope(lateral);
    const Lanes downforce = s.loading.downforce / resting;
    driver.aeroGrip = g * lateral * lesserAxle(downforce * sideGainFromLoad(p.tyres));

    // An axle with share q of the force and w of the weight slips at a = μ·g·w / (q ∓ μ·h/L).
    const Lanes weight = 2.0F * resting / allLanes(sum(resting));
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
