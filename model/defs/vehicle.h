#pragma once

#include "model/defs/engine.h"
#include "model/defs/tyre_size.h"

#include <optional>

namespace pitbench {

struct Differential {
    enum class Type { Open, LimitedSlip, Locked };

    Type type = Type::Open;
    Torque preload = unit::newtonMetre(40);
    double locking = 0.3;
};

struct Axle {
    /// How the axle stood when the car's mass, drag and heights were measured. Changes from it have a cost.
    struct Reference {
        Length width; ///< Zero for the stock size's.
        Area downforceArea;
        Length rideHeight = unit::millimetre(140);
    };

    Length track = unit::metre(1.5);
    Mass unsprungMass = unit::kilogram(34);
    Inertia wheelInertia = unit::kilogramSquareMetre(0.95);
    Stiffness spring = unit::newtonPerMillimetre(28);
    Damping bump = unit::newtonSecondPerMetre(1900);
    Damping rebound = unit::newtonSecondPerMetre(2800);
    double fastBump = 1.0;
    double fastRebound = 1.0;
    Speed damperKnee = unit::metrePerSecond(0.12);
    Stiffness antiRoll = unit::newtonPerMillimetre(12);
    Length rideHeight = unit::millimetre(140);
    Length bumpTravel = unit::millimetre(75);
    Length droopTravel = unit::millimetre(90);
    Stiffness bumpStop = unit::newtonPerMillimetre(250);
    Length rollCentre = unit::millimetre(70);
    Angle camber = unit::degree(-1);
    double rollCamber = 0.6;
    AnglePerLength camberGain;
    Angle toe;
    AnglePerLength bumpSteer;
    double antiDive = 0.0;
    double antiSquat = 0.0;
    Area downforceArea = unit::squareMetre(0);
    Length rotorDiameter = unit::millimetre(280);
    TyreSize size;
    Differential differential;
    Reference reference;
};

struct Gear {
    double ratio = 1.0;
};

struct Vehicle : DefinitionOf<Vehicle> {
    enum class Drive { Front, Rear, All };

    struct Body {
        Mass mass = unit::kilogram(1150);
        double frontWeight = 0.52;
        Length centreHeight = unit::metre(0.45);
        Length wheelbase = unit::metre(2.31);
        Inertia rollInertia = unit::kilogramSquareMetre(380);
        Inertia pitchInertia = unit::kilogramSquareMetre(1250);
        Inertia yawInertia = unit::kilogramSquareMetre(1500);
        Area dragArea = unit::squareMetre(0.65);
        Length height = unit::metre(1.23);
        std::string paint = "#27816f";
    };
    struct Steering {
        Angle lock = unit::degree(38);
        double ackermann = 0.7;
        double ratio = 15.0;
        Angle caster = unit::degree(4);
        Length scrub = unit::millimetre(15);
    };
    struct Floor {
        double wingDrag = 0.12;
        PerLength groundEffect = unit::percentPerMillimetre(0.08);
        Length stallHeight = unit::millimetre(20);
        Stiffness stiffness = unit::newtonPerMillimetre(400);
        double friction = 0.4;
    };
    struct WidthCost {
        double mass = 0.4;
        double inertia = 0.7;
        double drag = 0.25;
    };
    struct Brakes {
        Torque torque = unit::newtonMetre(7200);
        double frontBias = 0.72;
        Torque handbrake = unit::newtonMetre(2400);
        Length caliperClearance = unit::millimetre(35);
    };
    struct Aids {
        bool abs = true;
        double absSlip = 0.9;
        bool tractionControl = true;
        double tractionSlip = 0.9;
    };
    struct Gearbox {
        bool automatic = true;
        std::vector<Gear> gears{{5.087}, {2.991}, {2.035}, {1.594}, {1.286}, {1.0}};
        double reverse = 4.696;
        double finalDrive = 2.87;
        double efficiency = 0.93;
        Time shiftTime = unit::second(0.2);
        AngularSpeed cruiseSpeed = unit::rpm(1500);
        Torque clutch = unit::newtonMetre(340);
        AngularSpeed launchSpeed = unit::rpm(3200);
    };
    struct Driveline {
        Drive drive = Drive::Rear;
        double frontShare = 0.35;
        Differential centre;
    };
    struct Tank {
        Volume capacity = unit::litre(45);
        Length behindFrontAxle = unit::metre(1.95);
        Density hardware = unit::kilogramPerLitre(0.2);
        Volume sputterBelow = unit::litre(0.8);
        Time sputterPeriod = unit::second(0.12);
    };

    Body body;
    Axle front;
    Axle rear;
    Steering steering;
    Floor floor;
    WidthCost widthCost;
    Brakes brakes;
    Aids aids;
    Gearbox gearbox;
    Driveline driveline;
    Tank tank;
    Engine engine;

    /// Why a wheel of this size cannot go on the axle, if it cannot.
    std::optional<std::string> whyNotFit(const Axle& axle, const TyreSize& size) const;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
