#pragma once

#include "model/defs/tyre_look.h"
#include "model/schema/definition.h"

namespace pitbench {

/// One axis of a tyre: a Pacejka curve and how load changes it.
struct SlipCurve {
    double b = 0.0;
    double c = 0.0;
    double d = 0.0;
    double e = 0.0;
    double loadSensitivity = 0.12;
    double peakSlipShift = 0.0;
    Length relaxationLength;
};

/// What the simulation needs of a compound. The defaults are the bundled street tyre.
struct TyrePhysics {
    struct Inflation {
        Pressure cold = unit::bar(2.3);
        Pressure optimum = unit::bar(2.6);
        Pressure max = unit::bar(3.5);
        double crowning = 1.0;
        double concentration = 4.5;
        double stiffening = 0.5;
    };
    struct Camber {
        Angle best = unit::degree(2.5);
        double gain = 0.027;
        double brakingLoss = 0.12;
        double leastGrip = 0.75;
        Angle tilt = unit::degree(8);
    };
    struct Window {
        Temperature optimum = unit::celsius(60);
        TemperatureSpan width = unit::kelvinSpan(45);
        double coldLoss = 0.12;
        double hotLoss = 0.25;
    };
    struct Thermal {
        HeatCapacity surfaceCapacity = unit::joulePerKelvin(1100);
        HeatCapacity carcassCapacity = unit::joulePerKelvin(6500);
        Conductance surfaceToCarcass = unit::wattPerKelvin(12);
        Conductance acrossTread = unit::wattPerKelvin(8);
        Conductance surfaceToAir = unit::wattPerKelvin(8.5);
        Conductance carcassToAir = unit::wattPerKelvin(19.5);
        Speed airflowSpeed = unit::kilometrePerHour(40);
        HeatTransfer road = unit::wattPerSquareMetreKelvin(600);
        Conductance water = unit::wattPerKelvin(120);
        double slipHeatShare = 0.7;
        Temperature ablation = unit::celsius(280);
        double flexHeatShare = 0.9;
        double treadFlexShare = 0.5;
    };
    struct Wear {
        PerLength rate = unit::percentPerKilometre(2.5);
        double gripThreshold = 0.3;
        double wornGrip = 0.6;
        double pressureSensitivity = 6.0;
        double heatSensitivity = 0.5;
        double wetShare = 0.4;
    };
    struct Rolling {
        double resistance = 0.0108;
        Speed doublingSpeed = unit::kilometrePerHour(220);
        double pressureSensitivity = 0.5;
    };
    struct Carcass {
        Stiffness stiffness = unit::newtonPerMillimetre(34);
        double airStiffness = 2.75;
        Damping damping = unit::newtonSecondPerMetre(250);
        double trail = 0.3;
        double camberThrust = 0.06;
    };
    struct Rim {
        double friction = 0.45;
        double rollingResistance = 0.06;
        Stiffness stiffness = unit::newtonPerMillimetre(900);
        Time deflation = unit::second(0.3);
        HeatCapacity capacity = unit::joulePerKelvin(140);
        Conductance cooling = unit::wattPerKelvin(1);
        double heatShare = 0.4;
        Power sparkPower = unit::kilowatt(4);
        Energy life = unit::megajoule(3);
    };

    Force referenceLoad = unit::newton(4000);
    Length referenceWidth = unit::millimetre(225);
    Length referenceDiameter = unit::millimetre(635);
    double wetSensitivity = 1.0;
    double wetGripLoss = 0.2;
    double looseGrip = 1.0;
    SlipCurve longitudinal{16.0, 1.5, 1.18, 0.3, 0.12, -0.05, unit::metre(0.2)};
    SlipCurve lateral{13.0, 1.35, 1.15, -0.5, 0.14, 0.25, unit::metre(0.4)};
    Inflation pressure;
    Camber camber;
    Window temperature;
    Wear wear;
    Rolling rolling;
    Thermal thermal;
    Carcass carcass;
    Rim rim;
};

/// A compound, its construction and its look.
struct Tyre : DefinitionOf<Tyre>, TyrePhysics {
    Tread tread;
    Sidewall sidewall;
    WearLayers wearLayers = usualWearLayers;
    Marks marks;
    MapFiles maps;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
