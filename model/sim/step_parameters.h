#pragma once

#include "model/defs/scenario.h"
#include "model/physics/force_model.h"
#include "model/sim/course/course.h"
#include "model/sim/course/roughness.h"
#include "model/sim/course/terrain.h"
#include "model/sim/state.h"
#include "model/sim/weather.h"

#include <memory>

namespace pitbench {

/// The axles' figures, spread over the wheels in bare SI numbers.
struct Corners {
    Lanes x; ///< Ahead of the front axle.
    Lanes y;
    Lanes designLoad; ///< At ride height, with no fuel.
    Lanes spring, antiRoll;
    Lanes bump, rebound, fastBump, fastRebound, damperKnee;
    Lanes bumpTravel, droopTravel, bumpStop;
    Lanes sideJacking;                ///< Vertical force through the links for each newton of side force.
    Lanes brakeJacking, driveJacking; ///< The same for each newton of forward force.
    Lanes camber, rollCamber, camberGain, steerCamber; ///< Positive leaning right.
    Lanes toeCos, toeSin, bumpSteer;                   ///< Positive to the left.
    Lanes casterTrail, scrub;
    Lanes clearance; ///< Under the floor, with the body where rigid tyres would hold it.
    Lanes referenceHeight;
    Lanes downforce;     ///< Force over speed squared, for each unit of groundEffect().
    Lanes relativeWidth; ///< Over the compound's reference.
    Lanes perMass, perInertia;
    Lanes radius, tyreDamping;
    Lanes shortestRelaxation; ///< For each newton of slip stiffness; a stiffer carcass would outrun the step.
    Lanes freeDamping, heldDamping, sideDamping; ///< Of the carcass near rest.
    Lanes brakeTorque, handbrakeTorque;
    Lanes driveShare;
    Lanes lockingPreload, locking;
};

/// The parts of a car that are not spread over its wheels.
struct CarParts {
    Vehicle::Body body;
    Vehicle::Steering steering;
    Vehicle::Floor floor;
    Vehicle::Brakes brakes;
    Vehicle::Aids aids;
    Vehicle::Gearbox gearbox;
    Vehicle::Driveline driveline;
    Vehicle::Tank tank;
    EnginePhysics engine;
    EcuMap ecu;
};

/// What one axle wears.
struct FittedTyres {
    TyrePhysics tyre;
    Pressure coldTarget;
    double durability = 1.0; ///< At the start.
};

/// How a run starts, and what the autopilot is to do in it.
struct RunPlan {
    Scenario::Driver driver;
    StopRule stop;
    int laps = 0;
    Volume fuel;
    double wallet = 0.0;
    int seed = 0;
    bool warmTyres = false;
    bool usesTrack = false; ///< Otherwise the ground is open asphalt on the plane z = 0.
    bool hasGrade = false;  ///< In its speed trace.
};

/// All that the simulation reads: plain numbers and tables, with no preset among them. Nothing changes it
/// during a run.
struct StepParameters {
    CarParts car;
    std::array<FittedTyres, 2> axles; ///< Front and rear.
    RunPlan plan;
    WeatherTimeline weather;
    Scenario::Rates rates;
    std::array<SurfaceEffect, surfaceKeys.size()> surfaces{};
    Station::Pump pump;

    std::shared_ptr<const Course> course;
    std::shared_ptr<const Roughness> roughness; ///< Null on a smooth road.
    Terrain terrain;                            ///< A game's own, in place of the course's ground.
    std::array<TyreSize, 2> sizes;              ///< Front and rear, as fitted.

    Volume tank;
    Mass tankHardware; ///< Over the stock tank's, which is part of the body.

    double step = 0.0;
    int stepsPerTick = 0; ///< Slow processes and the autopilot run once a tick, about every 10 ms.
    double tick = 0.0;
    bool linearisesAlternately = false; ///< Steps of up to 1 ms read the tyres' curves in every other step.

    ForceModel<Lanes> tyres{};
    Corners corners{};
    double driveMobility = 0.0;  ///< Change of the driven wheels' mean spin for a unit impulse.
    double engineFriction = 1.0; ///< frictionScale() of the engine.
    Vec3 gravity;      ///< A scenario's slope tilts this, and leaves the world's axes on the ground.
    double drag = 0.0; ///< Force over speed squared.

    // With the fitted wheels and ride heights, and no fuel.
    double dryMass = 0.0;
    double unsprungMass = 0.0;
    double dryMoment = 0.0; ///< Mass times distance behind the front axle.
    double centreHeight = 0.0;

    bool hasRelief() const { return terrain || (plan.usesTrack && course->hasRelief); }
    const SurfaceEffect& effectOf(Surface surface) const {
        return surfaces[static_cast<std::size_t>(surface)];
    }
    const FittedTyres& fitted(int wheel) const { return axles[isFront(wheel) ? 0 : 1]; }
    const TyreSize& size(int wheel) const { return sizes[isFront(wheel) ? 0 : 1]; }
};

} // namespace pitbench
