#pragma once

#include "model/defs/vehicle.h"

namespace pitbench {

/// The few figures that a maker publishes. It has a field table, but is no kind of preset.
struct SpecSheet : DefinitionOf<SpecSheet> {
    enum class Category { Hatchback, Saloon, Sports, Supercar, Muscle, Suv, Race };

    Category category = Category::Sports;
    Mass mass = unit::kilogram(1350);
    Length wheelbase = unit::metre(2.55);
    Vehicle::Drive drive = Vehicle::Drive::Rear;
    Power power = unit::kilowatt(170);
    Torque torque = unit::newtonMetre(250);
    std::string tyreSize = "215/45R17";

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

/// A whole car, with its engine and map, that has the sheet's figures. Every other value is marked as an
/// estimate. Throws BadInput.
Vehicle carFrom(const SpecSheet& sheet);

} // namespace pitbench
