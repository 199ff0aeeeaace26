#pragma once

#include "model/defs/scenario.h"
#include "model/physics/force_model.h"
#include "model/sim/course/course.h"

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
    Lanes wetAbrasion;
    Lanes perMass, perInertia;
    Lanes radius, tyreDamping;
    Lanes shortestRelaxation; ///< For each newton of slip stiffness; a stiffer carcass would outrun the step.
    Lanes freeDamping, heldDamping, sideDamping; ///< Of the carcass near rest.
    Lanes brakeTorque, handbrakeTorque;
    Lanes driveShare;
    Lanes lockingPreload, locking;
};

/// A valid scenario and all that follows from it. Nothing changes it during a run.
struct Parameters {
    Scenario scenario;
    std::shared_ptr<const Course> course;
    std::array<TyreSize, 2> sizes; ///< Front and rear, as fitted.

    Volume tank;
    Mass tankHardware; ///< Over the stock tank's, which is part of the body.

    double step = 0.0;
    int stepsPerTick = 0; ///< Slow processes and the autopilot run once a tick, about every 10 ms.
    double tick = 0.0;

    ForceModel<Lanes> tyres{};
    Corners corners{};
    double driveMobility = 0.0; ///< Change of the driven wheels' mean spin for a unit impulse.
    Vec2 downhill;              ///< Gravity along the ground.
    double gravityDown = 0.0;   ///< Gravity into the ground.
    double drag = 0.0;          ///< Force over speed squared.

    // With the fitted wheels and ride heights, and no fuel.
    double dryMass = 0.0;
    double unsprungMass = 0.0;
    double dryMoment = 0.0; ///< Mass times distance behind the front axle.
    double centreHeight = 0.0;

    const Vehicle& vehicle() const { return scenario.vehicle; }
    const Fitment& fitment(int wheel) const {
        return isFront(wheel) ? scenario.setup.front : scenario.setup.rear;
    }
    const TyreSize& size(int wheel) const { return sizes[isFront(wheel) ? 0 : 1]; }
};

/// Throws BadInput unless the scenario is valid. Laying out a track is the slow part, so the course of
/// `earlier` is shared where it still fits.
Parameters compile(const Scenario& scenario, const Parameters* earlier = nullptr);

} // namespace pitbench
