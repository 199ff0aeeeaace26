#pragma once

#include "model/physics/combustion.h"
#include "model/physics/lanes.h"
#include "model/physics/pedal_map.h"
#include "model/physics/thermal.h"
#include "model/sim/course/path.h"
#include "model/sim/course/vec3.h"
#include "model/sim/input.h"
#include "model/units/money.h"

#include <limits>

namespace pitbench {

/// The body's six degrees of freedom, in SI units.
///
/// Its motion is given in the road axes, which ISO 8855 calls intermediate: z is square to the plane of the
/// road under the car, and x is the body's own x laid on that plane. Their origin is on the plane, under
/// the centre of mass. The steps move the body in those axes, and each tick adds that motion to its pose.
struct BodyState {
    Vec2 position; ///< Of the origin.
    double elevation = 0.0;
    Quaternion orientation;
    Basis road;
    Vec2 heading{1.0, 0.0}; ///< The road axes' x, seen from above.

    Vec2 velocity;
    Vec2 acceleration; ///< As an accelerometer reads it.
    double yawRate = 0.0;
    double heave = 0.0, heaveRate = 0.0; ///< From the design height.
    double roll = 0.0, rollRate = 0.0;   ///< Roll and pitch are the sines of the angles to the road.
    double pitch = 0.0, pitchRate = 0.0;
    double odometer = 0.0;

    // Since the last tick.
    Vec2 moved;
    Vec3 turned;
};

/// The car's mass and balance, which follow the fuel, and its downforce.
struct Loading {
    Lanes wheelX{}; ///< Ahead of the centre of mass.
    double mass = 0.0;
    double sprungMass = 0.0;
    double toFront = 0.0; ///< From the centre of mass to each axle.
    double toRear = 0.0;
    double centreHeight = 0.0;
    Lanes downforce{}; ///< Force over speed squared, at the present ride height.
};

/// The wheels' eight degrees of freedom and the forces on them, in SI units.
struct WheelState {
    Lanes height{}; ///< Of the hub, above where a new tyre would just touch the road's plane.
    Lanes heightRate{};
    Lanes spin{};
    Lanes angle{};
    Lanes frictionX{}; ///< Force over load, lagging its steady value.
    Lanes frictionY{};
    Lanes braking{}; ///< Spin that the brakes took in the last step.

    // Where the rack and the static toe point each wheel.
    double steer = std::numeric_limits<double>::infinity(); ///< The input that these were worked out for.
    double roadWheelAngle = 0.0;
    Lanes rackCos = allLanes(1);
    Lanes rackSin{};

    // Results of the last step.
    Lanes steerCos = allLanes(1); ///< With bump steer.
    Lanes steerSin{};
    Lanes camber{}; ///< To the road, positive leaning right.
    Lanes load{}, fx{}, fy{}, mz{};
    Lanes travel{};  ///< Positive in bump.
    Lanes support{}; ///< With which each corner holds the car up.
    Lanes rollingRadius = allLanes(1);
    Lanes groundSpeed{};    ///< Along the wheel.
    Lanes slipX{}, slipY{}; ///< Over the peak slips below.
    Lanes peakSlipX = allLanes(1), peakSlipY = allLanes(1);
    Lanes peakX = allLanes(1), peakY = allLanes(1); ///< Half-axes of the friction ellipse.

    // Rates summed over the steps of this tick.
    Lanes slipPower{}, rollingPower{}, abrasion{};
};

/// What the surface does to each tyre, next to asphalt.
struct SurfaceEffect {
    Lanes grip = allLanes(1);
    Lanes abrasion = allLanes(1);
    Lanes heat = allLanes(1);
    Lanes rollingResistance{}; ///< On top of the tyre's own.
};

/// The ground under each wheel, in the road axes.
struct GroundState : SurfaceEffect {
    Vec3 gravity;
    Lanes height{}, heightRate{}; ///< Of the point that the wheel is passing over.
    Lanes slopeX{}, slopeY{};     ///< The normal there is (−slopeX, −slopeY, 1).
    Lanes bump{}, nextBump{}; ///< The part of the height that is roughness or kerb, at each end of this tick.
    std::array<Surface, wheelCount> surface{};
};

/// What the tyres have been through since they were last aged.
struct TyreWork {
    struct Sum {
        Lanes total{};
        Lanes inward{}; ///< Each part of it times the skew of the load at the time.
    };

    Sum slip, flex; ///< In joules.
    Sum abrasion;   ///< In metres.
    int ticks = 0;
};

/// What one tyre remembers.
struct TyreState {
    TyreTemperatures temperature;
    Pressure pressure;
    Temperature filledAt;               ///< Of the air, when the cold pressure was set.
    Zones<double> tread{1.0, 1.0, 1.0}; ///< Each zone's durability.
    double recentWearRate = 0.0;        ///< Durability per second: a peak that fades over some corners.
    bool blown = false;
    double collapse = 0.0; ///< From 0 at the blowout to 1 on the rim.
    Temperature rim;
    double sparks = 0.0;
    double rimLeft = 1.0; ///< From 1 to 0, where a bare rim fails.

    /// Of the most worn zone.
    double durability() const { return std::min({tread[0], tread[1], tread[2]}); }
};

/// What follows from the tyres' slow state alone, refreshed when they are aged.
struct TyreCondition {
    Lanes grip = allLanes(1);
    Lanes gripPerSkew{}; ///< Where the shoulders differ in temperature.
    Lanes stillResistance{}, resistancePerSpeed{};
    Lanes wetAbrasion = allLanes(1);
};

/// What the tyres' slow state and the ground mean for the force laws, refreshed each tick.
struct ContactState {
    Lanes grip = allLanes(1); ///< The share of the authored peaks that is left, before camber.
    Adhesion<Lanes> adhesion;
    Lanes skew{}; ///< Of the load, towards the inner shoulder.
    Lanes stiffness{};
    Lanes patchPerLoad{};
    Lanes flexResistance{};
    Lanes rollingResistance{}; ///< The above and the ground's.
    Lanes sag{};               ///< Radius lost to a blowout.
};

/// The tyres' force laws, made linear about their present load and slip.
struct TyreResponse {
    struct Axis {
        Lanes secant{}; ///< Steady force over load, for each m/s of sliding.
        Lanes share{};  ///< Of the gap to that, which closes in one step.
        Lanes perPeak{};
        Lanes damping{}; ///< Times a step's change of friction. It is zero except near rest.
    };

    Axis x, y;
    Lanes trail{};
    Lanes abrasion{};
};

struct PowertrainState {
    AngularSpeed engineSpeed;
    TorqueRange range{};
    Torque torque;
    Pressure boost;
    double load = 0.0;     ///< How far open the throttle really is.
    double idleLoad = 0.0; ///< What idle control asks for.
    bool running = true;

    int gear = 1;
    double ratio = 0.0; ///< Engine turns for each turn of the wheels.
    Time shiftLeft;
    Time sinceShift;
    double urgency = 0.0; ///< How hard the car has been driven of late, which sets the shift points.
    bool matchingRevs = false;
    bool clutchStuck = false;
    Torque clutchCapacity;
    Torque clutchTorque;
    PedalMap pedal;
    double mostLoad = 1.0; ///< That traction control allows.

    Volume fuel;
    MassFlow fuelFlow;
    Volume fuelBurnt;
    double afr = 0.0;
    double misfire = 0.0;
    double knock = 0.0;
    Pressure manifold;    ///< Absolute.
    bool starved = false; ///< The pump is drawing air.
};

/// The car's dealings with the station.
struct ServiceState {
    Money wallet;
    Money spent;
    Volume fuelBought;
    std::array<std::uint16_t, Station::shelfCount> tyresSold{};

    // The sale of fuel in progress.
    Volume toPump;
    Volume pumped;
    Money charged;
};

/// How far the autopilot has got with a visit to the station.
enum class StopPhase { Racing, Approaching, Parked, Ordering, Waiting, Leaving };

struct LapState {
    Place place;
    Lanes offTrack{};      ///< 1 for each wheel whose patch is past an edge.
    double progress = 0.0; ///< Along the centre line, since this lap began.
    double lapStart = 0.0;
    double lastLap = 0.0;
    int lapsDone = 0;
    double offTrackTime = 0.0;
    double furthest = 0.0; ///< The best progress in this lap, and when it was made.
    double furthestAt = 0.0;
    int lapsMissed = 0; ///< In a row, by crossing the line after a short cut.
};

struct DriverState {
    static constexpr int planLength = 32;

    std::array<double, planLength> plan{}; ///< Highest safe speed, squared, at the nodes from planNode on.
    int planNode = 0;
    double planExpires = 0.0;
    int lineNode = 0;
    double lateralGrip = 0.0; ///< These four are accelerations that the car can reach, without downforce.
    double frontGrip = 0.0;
    double driveGrip = 0.0;
    double brakeGrip = 0.0;
    double aeroGrip = 0.0;   ///< What downforce adds to lateralGrip, over speed squared.
    double groundGrip = 1.0; ///< Of the surface for which those were worked out.
    double loadShare = 1.0;  ///< Of the weight that presses on the road, here and now.
    double restraint = 0.0;  ///< Share of the pedal held back after too much slip.
    double driftTurn = 0.0;  ///< Smoothed acceleration across the path.
    double angleTrim = 0.0;
    double throttleTrim = 0.0;
    int tracePoint = 0;

    StopPhase stop = StopPhase::Racing;
    bool askedToPark = false; ///< By the user, who will see to the service.
    double lastStopAt = 0.0;  ///< On the odometer.
    double leaveAt = 0.0;
};

/// All that changes in a run. A copy carries on exactly as the original would.
struct State {
    std::int64_t steps = 0;
    int untilTick = 0;
    double time = 0.0;
    Input input;
    BodyState body;
    Loading loading;
    WheelState wheels;
    std::array<TyreState, wheelCount> tyres;
    GroundState ground;
    Scenario::Weather weather; ///< As it was when the tyres were last aged.
    TyreWork work;
    TyreCondition condition;
    ContactState contact;
    TyreResponse response;
    double steeringTorque = 0.0; ///< That the driver holds, positive to the left.
    PowertrainState powertrain;
    ServiceState service;
    LapState lap;
    DriverState driver;

    double speed() const { return norm(body.velocity); }
};

} // namespace pitbench
