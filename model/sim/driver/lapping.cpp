#include "model/sim/driver/lapping.h"

#include "model/physics/relaxation.h"
#include "model/sim/car/chassis.h"
#include "model/sim/driver/grip_estimate.h"
#include "model/sim/driver/pit_stop.h"
#include "model/sim/driver/technique.h"

namespace pitbench {
namespace {

constexpr double topSpeedSquared = 150.0 * 150.0;
constexpr int planLength = DriverState::planLength;

/// A locked axle's wheels turn alike where the path would have them differ by track × curvature. That slip
/// drives the inner wheel and brakes the outer, up to what the inner can grip or the differential can hold.
/// The couple works against the turn, and takes this much of the front tyres' reach.
struct AxleScrub {
    double perCurvature = 0.0;
    double most = 0.0;
};

AxleScrub axleScrub(const StepParameters& p, const State& s) {
    const Corners& c = p.corners;
    const Lanes resting = restingLoads(p, s);
    const Lanes track = 2.0F * abs(c.y);
    const LoadedTyre<Lanes> tyre = underLoad(p.tyres, resting, s.contact.adhesion);
    const Lanes moved = allLanes(s.driver.lateralGrip * p.centreHeight / gravity.value()) / abs(c.y);
    const Lanes inner = resting * max(1.0F - moved, Lanes(0.2F));
    const Lanes most = min(tyre.x.peak * inner, c.lockingPreload / c.radius);
    const Lanes stiffness =
        select(most > Lanes(0.0F), 0.7F * slipStiffness(p.tyres.x, tyre.x) * inner, Lanes(0.0F));
    const double perCouple = 0.5 / (s.loading.mass * s.loading.toRear);
    return {perCouple * sum(stiffness * track * track), perCouple * sum(most * track)};
}

/// With a tyre gone, the autopilot limps so that the rim may last to the station. On a very rough road it
/// keeps below the speed at which the wheels would spend much of their time in the air.
double mostSpeedSquared(const StepParameters& p, const State& s) {
    constexpr double mostVariation = 0.7; // of the load, as an RMS
    constexpr double crawling = 10.0;     // m/s
    const double limping = unit::kilometrePerHour(60).value();
    const double most = std::ranges::any_of(s.tyres, &TyreState::blown) ? limping * limping : topSpeedSquared;
    if (!p.roughness || p.terrain) {
        return most;
    }
    const double perSpeed = largest(loadVariance(p, s, crawling) / squared(restingLoads(p, s))) / crawling;
    return std::min(most, squared(std::max(squared(mostVariation) / perSpeed, crawling)));
}

/// The grip of each surface, over that of the one for which the car's limits were worked out.
class SurfaceGrips {
public:
    SurfaceGrips(const StepParameters& p, const State& s)
        : course_(p.course.get()), isMixed_(!p.terrain && course_->surfaces.size() > 1) {
        // Limits do not scale quite in proportion, as load transfer grows with them, so another surface gets
        // a margin.
        for (std::size_t i = 0; isMixed_ && i < shares_.size(); ++i) {
            const double share = -largest(-p.surfaces[i].grip) / s.driver.groundGrip;
            shares_[i] = share * (1.0 - 0.25 * std::min(std::abs(std::log(share)), 1.0));
        }
    }

    /// The car is settled some way before a poorer surface, and waits a little after it.
    double near(int node) const {
        return isMixed_ ? std::min({at(node - 4), at(node), at(node + 4), at(node + 8)}) : 1.0;
    }

    double least() const {
        double least = 1.0;
        for (const Surface surface : course_->surfaces) {
            least = isMixed_ ? std::min(least, shares_[static_cast<std::size_t>(surface)]) : least;
        }
        return least;
    }

private:
    double at(int node) const {
        return shares_[static_cast<std::size_t>(course_->segments[course_->centre.wrapped(node)].surface)];
    }

    const Course* course_;
    bool isMixed_;
    std::array<double, surfaceKeys.size()> shares_{};
};

/// Works back from as far ahead as the car could need to brake for.
///
/// At a speed v, the road carries g·upright + v²·normal for each kilogram, and the tyres must supply
/// v²·geodesic + g·across sideways. The most that they can is μ times the first, plus downforce's share.
void planSpeeds(const StepParameters& p, State& s) {
    const Course& course = *p.course;
    const Path& line = lineToFollow(p, s);
    DriverState& driver = s.driver;
    const double g = gravity.value();
    const double perG = 1.0 / g;
    const double pace = p.plan.driver.pace;
    const AxleScrub scrub = axleScrub(p, s);
    const double ceiling = mostSpeedSquared(p, s);
    const bool stopping = driver.stop == StopPhase::Approaching;
    const double braking = (stopping ? 0.7 : 0.95) * pace * driver.brakeGrip;
    const double drag = p.drag / s.loading.mass;
    const double downforce = sum(s.loading.downforce) / s.loading.mass;
    const SurfaceGrips grips(p, s);
    const double leastGrip = grips.least();
    const double leastBraking =
        std::max(braking * leastGrip - 0.5 * g * course.steepest, 0.4 * leastGrip * braking);
    const int horizon =
        planLength +
        std::min(static_cast<int>(squared(s.speed() + 3.0) / leastBraking / course.spacing), 4000);
    int node = line.isClosed() ? (driver.lineNode + horizon) % line.size() : driver.lineNode + horizon;
    double speedSquared = topSpeedSquared;
    double bendAhead = 0.0;
    for (int ahead = horizon; ahead >= 0; --ahead, node = node == 0 ? line.size() - 1 : node - 1) {
        const Incline& incline = line[node].incline;
        const double grip = grips.near(node);
        const double curvature = std::abs(incline.geodesic);
        const double front = driver.frontGrip - std::min(scrub.perCurvature * curvature, scrub.most);
        const double lateral = grip * pace * std::clamp(front, 0.4 * driver.lateralGrip, driver.lateralGrip);
        const double offCamber = g * (incline.geodesic > 0.0F ? incline.across : -incline.across);
        // Load that a dip or banking adds gives less than its share of grip, as downforce does.
        const double pressing = lateral * perG * incline.normal * (incline.normal > 0.0F ? 0.7 : 1.0) +
                                grip * pace * driver.aeroGrip;
        const double crest = -(incline.normal + downforce) * (perG / 0.7);
        const double bend =
            std::max({(curvature - pressing) / std::max(lateral * incline.upright - offCamber, 0.2 * lateral),
                      crest, 1e-9});

        // Looking a node further leaves time to come off the brake before turning in, and a long stop from
        // high speed is planned softer because it heats the tyres.
        const double cornering = std::min(speedSquared * std::max(bend, bendAhead), 1.0);
        const double spare =
            (1.0 - cornering) * (1.0 + 0.5 * cornering) * (1.0 - speedSquared * (0.4 / topSpeedSquared));
        const double load = std::clamp(incline.upright + speedSquared * incline.normal * perG, 0.0, 1.0);
        speedSquared += 2.0 * line[node].length *
                        (grip * braking * load * spare + g * incline.along + drag * speedSquared);
        bendAhead = std::max(bend, 0.7 * bendAhead);
        speedSquared = std::min({std::max(speedSquared, stopping ? 0.0 : 4.0), 1.0 / bend, ceiling});
        if (stopping && node == course.layBy.node) {
            speedSquared = 0.0;
        }
        if (ahead < planLength) {
            driver.plan[ahead] = speedSquared;
        }
    }
    driver.planNode = driver.lineNode;
}

double wantedAcceleration(const StepParameters& p, const State& s, const Place& place, double trouble) {
    const Path& line = lineToFollow(p, s);
    const DriverState& driver = s.driver;
    const int at = line.wrapped(place.node - driver.planNode);
    const double speed = s.body.velocity.x;
    const double target = std::sqrt(std::lerp(driver.plan[at], driver.plan[at + 1], place.fraction));
    const double planned =
        std::min((driver.plan[at + 1] - driver.plan[at]) / (2.0 * line[place.node].length), 0.0);
    const double wanted = planned + 3.0 * (std::max(target * (1.0 - trouble), std::min(target, 4.0)) - speed);

    const Incline& incline = line[place.node].incline;
    const double climb = gravity.value() * incline.along;
    const double load = std::min(driver.loadShare, 1.0);
    const double reach =
        std::max(driver.lateralGrip * driver.loadShare + driver.aeroGrip * speed * speed, 0.1);
    const double cornering =
        std::max(std::abs(s.body.acceleration.y),
                 std::abs(speed * speed * incline.geodesic + gravity.value() * incline.across));
    const double spare = std::sqrt(std::max(1.0 - squared(cornering / reach), 0.04));
    const double drag = p.drag * speed * speed / s.loading.mass;
    return std::clamp(wanted, -load * driver.brakeGrip * std::max(spare, 0.3 + 0.5 * trouble) - drag - climb,
                      load * driver.driveGrip * spare - climb);
}

} // namespace

void driveLap(const StepParameters& p, State& s, bool replan, Input& input) {
    const StopPhase before = s.driver.stop;
    if (visitStation(p, s, input)) {
        return;
    }
    replan = replan || s.driver.stop != before;
    const Path& line = lineToFollow(p, s);
    const Place place = line.follow(s.body.position, s.driver.lineNode);
    s.driver.lineNode = place.node;
    if (replan || line.wrapped(place.node - s.driver.planNode) >= planLength - 1) {
        planSpeeds(p, s);
    }
    const Incline& incline = line[place.node].incline;
    const double load = incline.upright + squared(s.body.velocity.x) * incline.normal / gravity.value();
    s.driver.loadShare = std::clamp(std::min(load, 0.3 + 0.7 * load), 0.2, 3.0);
    const Vec2 tangent = line.tangentAt(place);
    const double curvature = line.curvatureAhead(place, 0.3 + 0.1 * s.speed());
    input.steer = steerAlong(p, s, tangent, place.offset, curvature);

    // Slow down when the car is, or is about to be, well off its line or facing away from it.
    const double drift = cross(tangent, rotated(s.body.velocity, s.body.heading));
    const double astray = std::max(std::abs(place.offset + 0.4 * drift) - 0.35, 0.0);
    const double trouble =
        std::min(0.15 * astray + 2.0 * std::max(0.9 - dot(tangent, s.body.heading), 0.0), 1.0);
    if (!line.isClosed() && s.lap.lapsDone > 0) {
        pressPedals(p, s, -0.9 * s.driver.brakeGrip, input);
        return;
    }
    pressPedals(p, s, wantedAcceleration(p, s, place, trouble), input);
}

} // namespace pitbench
