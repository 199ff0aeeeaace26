#include "model/sim/parameters.h"

#include "model/physics/aerodynamics.h"
#include "model/physics/combustion.h"
#include "model/physics/pressure.h"
#include "model/schema/diagnostic.h"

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

template <class Quantity>
Lanes onAxles(const Vehicle& car, Quantity Axle::* member) {
    if constexpr (std::is_arithmetic_v<Quantity>) {
        return byAxle(car.front.*member, car.rear.*member);
    } else {
        return byAxle((car.front.*member).value(), (car.rear.*member).value());
    }
}

Length referenceWidth(const Axle& axle) {
    return axle.reference.width > Length{}
               ? std::max(axle.reference.width, unit::millimetre(TyreSize::widthRange.min))
               : axle.size.width;
}

/// How far the axle stands above the height at which the car was measured.
double raised(const Axle& axle) {
    return (axle.rideHeight - axle.reference.rideHeight).value();
}

void compileMasses(Parameters& p) {
    const Vehicle& car = p.vehicle();
    const auto withWidth = [&](int axle, double share) {
        return 1.0 +
               share *
                   ((p.sizes[axle].width / referenceWidth(axle == 0 ? car.front : car.rear)).value() - 1.0);
    };
    const double frontWheel = car.front.unsprungMass.value() * withWidth(0, car.widthCost.mass);
    const double rearWheel = car.rear.unsprungMass.value() * withWidth(1, car.widthCost.mass);
    const double share = car.body.frontWeight;
    const double front = car.body.mass.value() * share + 2.0 * (frontWheel - car.front.unsprungMass.value());
    const double rear =
        car.body.mass.value() * (1.0 - share) + 2.0 * (rearWheel - car.rear.unsprungMass.value());
    p.dryMass = front + rear;
    p.unsprungMass = 2.0 * (frontWheel + rearWheel);
    p.dryMoment = rear * car.body.wheelbase.value();

    const double rise =
        (1.0 - p.unsprungMass / p.dryMass) * std::lerp(raised(car.rear), raised(car.front), share);
    p.centreHeight = std::max(car.body.centreHeight.value() + rise, 0.5 * car.body.centreHeight.value());

    Corners& c = p.corners;
    c.designLoad = byAxle(front, rear) * allLanes(0.5 * gravity.value());
    c.perMass = 1.0F / byAxle(frontWheel, rearWheel);
    c.perInertia = 1.0F / (onAxles(car, &Axle::wheelInertia) *
                           byAxle(withWidth(0, car.widthCost.inertia), withWidth(1, car.widthCost.inertia)));
}

void compileSuspension(const Vehicle& car, Corners& c) {
    const auto both = [&](auto member) { return onAxles(car, member); };
    c.x = byAxle(0.0, -car.body.wheelbase.value());
    c.y = both(&Axle::track) * leftward() * 0.5F;
    c.spring = both(&Axle::spring);
    c.bump = both(&Axle::bump);
    c.rebound = both(&Axle::rebound);
    c.fastBump = c.bump * both(&Axle::fastBump);
    c.fastRebound = c.rebound * both(&Axle::fastRebound);
    c.damperKnee = both(&Axle::damperKnee);
    c.antiRoll = both(&Axle::antiRoll);
    c.bumpStop = both(&Axle::bumpStop);
    c.bumpTravel = both(&Axle::bumpTravel);
    c.droopTravel = both(&Axle::droopTravel);
}

/// A link that slopes at θ turns a force F along the road into F·tan θ upwards. An axle with share q of the
/// force takes m·a·h/L of load transfer for m·a·q of force, so its links carry all of that at tan θ = h /
/// (L·q).
void compileLinks(const Parameters& p, Corners& c) {
    const Vehicle& car = p.vehicle();
    const auto both = [&](auto member) { return onAxles(car, member); };
    const auto slopeFor = [&](const Lanes& share) {
        constexpr float leastShare = 0.15F;
        return byAxle(-1.0, 1.0) * allLanes(p.centreHeight / car.body.wheelbase.value()) /
               max(share, Lanes(leastShare));
    };
    c.sideJacking = -both(&Axle::rollCentre) / c.y;
    c.brakeJacking =
        both(&Axle::antiDive) * slopeFor(byAxle(car.brakes.frontBias, 1.0 - car.brakes.frontBias));
    c.driveJacking = both(&Axle::antiSquat) * slopeFor(2.0F * c.driveShare);

    const double caster = car.steering.caster.value();
    c.camber = -both(&Axle::camber) * leftward();
    c.rollCamber = both(&Axle::rollCamber);
    c.camberGain = -both(&Axle::camberGain) * leftward();
    c.steerCamber = byAxle(-caster, 0.0);
    c.toeCos = byAxle(std::cos(car.front.toe.value()), std::cos(car.rear.toe.value()));
    c.toeSin = -byAxle(std::sin(car.front.toe.value()), std::sin(car.rear.toe.value())) * leftward();
    c.bumpSteer = -both(&Axle::bumpSteer) * leftward();
    c.casterTrail = c.radius * byAxle(std::tan(caster), 0.0);
    c.scrub = byAxle(car.steering.scrub.value(), 0.0) * leftward();
}

/// The body's drag area holds for the car as it was measured, and wings and tyres add their change since.
double dragArea(const Parameters& p) {
    const Vehicle& car = p.vehicle();
    double wings = 0.0;
    double measuredWings = 0.0;
    double tyres = 0.0;
    for (std::size_t i = 0; const Axle* axle : {&car.front, &car.rear}) {
        const TyreSize& size = p.sizes[i++];
        wings += wingDragShape(axle->downforceArea.value());
        measuredWings += wingDragShape(axle->reference.downforceArea.value());
        tyres += (4.0 * size.outerRadius() * (size.width - referenceWidth(*axle))).value();
    }
    // A car whose drag is low for its downforce has efficient wings, and not a body without drag.
    const double measured = car.body.dragArea.value();
    const double wingDrag = measuredWings > 0.0 ? std::min(car.floor.wingDrag, 0.6 * measured / measuredWings)
                                                : car.floor.wingDrag;
    return std::max(measured + wingDrag * (wings - measuredWings) + car.widthCost.drag * tyres,
                    0.2 * measured);
}

void compileAerodynamics(Parameters& p) {
    const Vehicle& car = p.vehicle();
    Corners& c = p.corners;
    const double halfDensity = 0.5 * airDensity(p.scenario.weather);
    const Lanes tyreRate = byWheel([&](int wheel) {
        const Tyre& tyre = p.fitment(wheel).tyre;
        return verticalStiffness(tyre, p.size(wheel), tyre.pressure.optimum).value();
    });
    p.drag = halfDensity * dragArea(p);
    c.clearance = onAxles(car, &Axle::rideHeight) + c.designLoad / tyreRate;
    c.referenceHeight = byAxle(car.front.reference.rideHeight.value(), car.rear.reference.rideHeight.value());
    c.downforce = allLanes(0.5 * halfDensity) * onAxles(car, &Axle::downforceArea) /
                  groundEffect(c.referenceHeight, c.referenceHeight, Lanes(0.0F),
                               allLanes(car.floor.stallHeight.value()));
}

void compileTyres(const Parameters& p, Corners& c) {
    c.radius = byWheel([&](int wheel) { return p.size(wheel).outerRadius().value(); });
    c.relativeWidth = byWheel(
        [&](int wheel) { return (p.size(wheel).width / p.fitment(wheel).tyre.referenceWidth).value(); });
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

void copyParts(const Scenario& scenario, StepParameters& p) {
    const Vehicle& car = scenario.vehicle;
    const auto fitted = [](const Fitment& fitment) {
        return FittedTyres{static_cast<const TyrePhysics&>(fitment.tyre), fitment.coldTarget(),
                           fitment.durability};
    };
    p.car = {car.body,
             car.steering,
             car.floor,
             car.brakes,
             car.aids,
             car.gearbox,
             car.driveline,
             car.tank,
             static_cast<const EnginePhysics&>(car.engine),
             static_cast<const EcuMap&>(car.engine.ecu)};
    p.axles = {fitted(scenario.setup.front), fitted(scenario.setup.rear)};
    p.plan = {.driver = scenario.driver,
              .stop = static_cast<const StopRule&>(scenario.stop),
              .laps = scenario.lapsToDrive(),
              .fuel = scenario.setup.fuel,
              .wallet = scenario.wallet,
              .seed = scenario.seed,
              .warmTyres = scenario.warmTyres,
              .usesTrack = scenario.usesTrack(),
              .hasGrade = scenario.driver.task == Scenario::Task::Trace &&
                          std::ranges::any_of(scenario.driver.trace,
                                              [](const TracePoint& point) { return point.grade != 0.0; })};
    p.weather = WeatherTimeline(scenario.weather);
    p.rates = scenario.rates;
    p.pump = scenario.station.pump;
}

std::shared_ptr<const Course> courseFor(const Parameters& p, const Parameters* earlier) {
    const Length width =
        std::max(p.vehicle().front.track + p.sizes[0].width, p.vehicle().rear.track + p.sizes[1].width);
    const double clearance = (0.5 * width + p.scenario.driver.edgeMargin).value();
    if (earlier != nullptr && earlier->course->clearance == clearance &&
        earlier->scenario.station.area == p.scenario.station.area &&
        earlier->scenario.track.isLaidOutAs(p.scenario.track)) {
        return earlier->course;
    }
    return std::make_shared<const Course>(layOut(p.scenario.track, clearance, p.scenario.station.area));
}

std::shared_ptr<const Roughness> roughnessFor(const Parameters& p, const Parameters* earlier) {
    const Track::Roughness isoClass = p.scenario.track.roughness;
    if (isoClass == Track::Roughness::Smooth || !p.plan.usesTrack) {
        return nullptr;
    }
    if (earlier != nullptr && earlier->roughness && earlier->course == p.course &&
        earlier->plan.seed == p.plan.seed && earlier->scenario.track.roughness == isoClass) {
        return earlier->roughness;
    }
    return std::make_shared<const Roughness>(isoClass, p.course->spacing * p.course->centre.size(),
                                             p.plan.seed);
}

void compileSurfaces(Parameters& p) {
    for (std::size_t i = 0; i < p.surfaces.size(); ++i) {
        const auto surface = static_cast<Surface>(i);
        const SurfaceFigures figures = p.plan.usesTrack || surface != Surface::Asphalt
                                           ? p.scenario.track.figuresOf(surface)
                                           : SurfaceFigures();
        p.surfaces[i] = {
            byWheel([&](int wheel) {
                return figures.grip * std::lerp(1.0, p.fitted(wheel).tyre.looseGrip, figures.looseness);
            }),
            allLanes(figures.abrasion), allLanes(figures.heat), allLanes(figures.rollingResistance)};
    }
}

} // namespace

Parameters compile(const Scenario& scenario, const Parameters* earlier) {
    const std::string name = scenario.name.empty() ? "scenario" : scenario.name;
    requireValid(scenario, name);
    if (const auto reason = scenario.whyNotRun()) {
        throw BadInput(name, *reason);
    }
    const Vehicle& car = scenario.vehicle;

    Parameters p;
    p.scenario = scenario;
    copyParts(scenario, p);
    p.sizes = {scenario.setup.front.sizeOr(car.front.size), scenario.setup.rear.sizeOr(car.rear.size)};
    p.tank = scenario.setup.tankOn(car);
    p.tankHardware = (p.tank - car.tank.capacity) * car.tank.hardware;
    p.course = courseFor(p, earlier);
    p.roughness = roughnessFor(p, earlier);
    compileSurfaces(p);
    p.step = scenario.step.value();
    p.stepsPerTick = static_cast<int>(std::lround(tickLength / p.step));
    p.tick = p.step * p.stepsPerTick;
    p.linearisesAlternately = p.step < 0.0011;

    p.tyres = forceModel(scenario.setup.front.tyre, scenario.setup.rear.tyre);
    compileMasses(p);
    compileSuspension(car, p.corners);
    compileTyres(p, p.corners);
    compileDriveline(car, p.corners);
    compileLinks(p, p.corners);
    compileAerodynamics(p);
    p.engineFriction = frictionScale(car.engine);
    p.driveMobility = sum(squared(p.corners.driveShare) * p.corners.perInertia);

    const double slope = scenario.ground.slope.value();
    const double uphill = scenario.ground.uphillHeading.value();
    p.gravity = -gravity.value() *
                Vec3{std::sin(slope) * std::cos(uphill), std::sin(slope) * std::sin(uphill), std::cos(slope)};
    return p;
}

} // namespace pitbench
