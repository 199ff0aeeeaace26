#include "model/sim/parameters.h"

namespace pitbench {
namespace {

constexpr double tickLength = 0.01;
constexpr double lockedTorque = 1e6;

double airDensity(const Scenario::Weather& weather) {
    constexpr double gasConstant = 287.05;
    return atmosphere.value() / (gasConstant * weather.air.value());
}

double frontDriveShare(const Vehicle::Driveline& driveline) {
    if (driveline.drive == Vehicle::Drive::All) {
        return driveline.frontShare;
    }
    return driveline.drive == Vehicle::Drive::Front ? 1.0 : 0.0;
}

void compileSuspension(const Vehicle& car, Corners& c) {
    const auto both = [&](auto member) {
        return byAxle((car.front.*member).value(), (car.rear.*member).value());
    };
    const double weight = (car.body.mass * gravity).value();
    c.x = byAxle(0.0, -car.body.wheelbase.value());
    c.y = both(&Axle::track) * leftward() * 0.5F;
    c.designLoad = byAxle(weight * car.body.frontWeight, weight * (1.0 - car.body.frontWeight)) * 0.5F;
    c.spring = both(&Axle::spring);
    c.bump = both(&Axle::bump);
    c.rebound = both(&Axle::rebound);
    c.antiRoll = both(&Axle::antiRoll);
    c.bumpTravel = both(&Axle::bumpTravel);
    c.droopTravel = both(&Axle::droopTravel);
    c.bumpStop = both(&Axle::bumpStop);
    c.linkLift = -both(&Axle::rollCentre) / c.y;
    c.camber = -both(&Axle::camber) * leftward();
    c.rollCamber = byAxle(car.front.rollCamber, car.rear.rollCamber);
    c.perMass = 1.0F / both(&Axle::unsprungMass);
    c.perInertia = 1.0F / both(&Axle::wheelInertia);
}

void compileTyres(const Parameters& p, Corners& c) {
    c.radius = byWheel([&](int wheel) { return p.size(wheel).outerRadius().value(); });
    c.tyreDamping = byWheel([&](int wheel) { return p.fitment(wheel).tyre.carcass.damping.value(); });

    // Near rest nothing else damps the carcass. Each figure is about as much as the step can bear on the
    // mass that it acts against: the wheel's rim when that is free to turn, otherwise the car's corner.
    const Lanes wheelMass = 1.0F / (c.perInertia * c.radius * c.radius);
    const Lanes cornerMass = c.designLoad / allLanes(gravity.value());
    const Lanes step = allLanes(std::max(p.step, 0.001));
    c.shortestRelaxation = 2.0F * step * step / wheelMass;
    c.freeDamping = 0.6F * wheelMass / step;
    c.heldDamping = cornerMass / (8.0F * step);
    c.sideDamping = cornerMass / 0.025F;
}

void compileDriveline(const Vehicle& car, Corners& c) {
    const double frontShare = frontDriveShare(car.driveline);
    const double brakes = car.brakes.torque.value();
    c.driveShare = byAxle(frontShare, 1.0 - frontShare) * 0.5F;
    c.brakeTorque = byAxle(brakes * car.brakes.frontBias, brakes * (1.0 - car.brakes.frontBias)) * 0.5F;
    c.handbrakeTorque = byAxle(0.0, car.brakes.handbrake.value()) * 0.5F;

    const auto preload = [](const Differential& differential, double share) {
        if (share == 0.0 || differential.type == Differential::Type::Open) {
            return 0.0;
        }
        return differential.type == Differential::Type::Locked ? lockedTorque : differential.preload.value();
    };
    const auto locking = [](const Differential& differential, double share) {
        return differential.type == Differential::Type::LimitedSlip ? differential.locking * share : 0.0;
    };
    // A torque difference is half on and half off.
    c.lockingPreload = byAxle(preload(car.front.differential, frontShare),
                              preload(car.rear.differential, 1.0 - frontShare)) *
                       0.5F;
    c.locking = byAxle(locking(car.front.differential, frontShare),
                       locking(car.rear.differential, 1.0 - frontShare)) *
                0.5F;
}

std::shared_ptr<const Course> courseFor(const Parameters& p, const Parameters* earlier) {
    const Length width =
        std::max(p.vehicle().front.track + p.sizes[0].width, p.vehicle().rear.track + p.sizes[1].width);
    const double clearance = (0.5 * width + p.scenario.driver.edgeMargin).value();
    if (earlier != nullptr && earlier->course->clearance == clearance &&
        earlier->scenario.station.area == p.scenario.station.area &&
        earlier->scenario.track.points == p.scenario.track.points) {
        return earlier->course;
    }
    return std::make_shared<const Course>(layOut(p.scenario.track, clearance, p.scenario.station.area));
}

} // namespace

Parameters compile(const Scenario& scenario, const Parameters* earlier) {
    requireValid(scenario, scenario.name.empty() ? "scenario" : scenario.name);
    const Vehicle& car = scenario.vehicle;

    Parameters p;
    p.scenario = scenario;
    p.sizes = {scenario.setup.front.sizeOr(car.front.size), scenario.setup.rear.sizeOr(car.rear.size)};
    p.tank = scenario.setup.tankOn(car);
    p.tankHardware = (p.tank - car.tank.capacity) * car.tank.hardware;
    p.course = courseFor(p, earlier);
    p.step = scenario.step.value();
    p.stepsPerTick = static_cast<int>(std::lround(tickLength / p.step));
    p.tick = p.step * p.stepsPerTick;

    p.tyres = forceModel(scenario.setup.front.tyre, scenario.setup.rear.tyre);
    compileSuspension(car, p.corners);
    compileTyres(p, p.corners);
    compileDriveline(car, p.corners);
    p.driveMobility = sum(squared(p.corners.driveShare) * p.corners.perInertia);

    const double slope = scenario.ground.slope.value();
    const double uphill = scenario.ground.uphillHeading.value();
    p.downhill = -gravity.value() * std::sin(slope) * Vec2{std::cos(uphill), std::sin(uphill)};
    p.gravityDown = gravity.value() * std::cos(slope);

    const double halfDensity = 0.5 * airDensity(scenario.weather);
    p.drag = halfDensity * car.body.dragArea.value();
    p.frontDownforce = halfDensity * car.front.downforceArea.value();
    p.rearDownforce = halfDensity * car.rear.downforceArea.value();
    return p;
}

} // namespace pitbench
