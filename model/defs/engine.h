#pragma once

#include "model/defs/ecu.h"

namespace pitbench {

struct TorquePoint {
    AngularSpeed speed;
    Torque torque;
};

/// What the simulation needs of an engine, beside its map.
struct EnginePhysics {
    struct Turbo {
        Pressure boost = unit::bar(0);
        AngularSpeed fullBoostSpeed = unit::rpm(3000);
        Time lag = unit::second(0.5);
    };
    struct Losses {
        Pressure friction = unit::bar(0.83);
        Pressure frictionRise = unit::bar(1.02);
        double outputSensitivity = 0.8;
        double sizeSensitivity = 0.3;
        Pressure pumping = unit::bar(0.75);
        Power accessories = unit::kilowatt(0.5);
        Pressure holding = unit::bar(9);
    };
    struct Fuel {
        double efficiency = 0.437;
        SpecificEnergy heatingValue = unit::megajoulePerKilogram(43);
    };
    struct Mixture {
        double best = 0.87;
        double richLoss = 1.4;
        double leanLoss = 2.6;
        double misfireFrom = 1.25;
        double misfireSpan = 0.4;
        double knockFrom = 1.08;
        double knockSpan = 0.2;
        double knockLoss = 0.3;
    };

    Volume displacement = unit::litre(2);
    std::vector<TorquePoint> torqueCurve{{unit::rpm(1000), unit::newtonMetre(140)},
                                         {unit::rpm(4000), unit::newtonMetre(205)},
                                         {unit::rpm(7500), unit::newtonMetre(170)}};
    AngularSpeed idle = unit::rpm(750);
    AngularSpeed limiter = unit::rpm(7500);
    Inertia inertia = unit::kilogramSquareMetre(0.13);
    Torque starter = unit::newtonMetre(60);
    Turbo turbo;
    Losses losses;
    Fuel fuel;
    Mixture mixture;
};

struct Engine : DefinitionOf<Engine>, EnginePhysics {
    Ecu ecu;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
