#pragma once

#include "model/defs/tyre.h"
#include "model/defs/vehicle.h"

#include <optional>

namespace pitbench {

/// Why a tank of this capacity cannot take the fuel, if it cannot.
std::optional<std::string> whyNotHold(Volume tank, Volume fuel);

/// What is fitted to one axle.
struct Fitment {
    Tyre tyre;
    std::string size = "stock";
    std::optional<Pressure> ownColdTarget; ///< Without one, the axle follows the compound's advice.
    double durability = 1.0;

    Pressure coldTarget() const { return ownColdTarget.value_or(tyre.pressure.cold); }

    /// Throws BadValue when the size is not one.
    TyreSize sizeOr(const TyreSize& stock) const;
};

/// Tyres, sizes, pressures, tank and fuel: what changes at a stop.
struct Setup : DefinitionOf<Setup> {
    Volume fuel = unit::litre(40);
    Volume tank; ///< Zero for the car's own.
    Fitment front;
    Fitment rear;

    Volume tankOn(const Vehicle& vehicle) const { return tank > Volume{} ? tank : vehicle.tank.capacity; }

    /// Reports, under `path`, what keeps this setup off the vehicle.
    void checkFit(const Vehicle& vehicle, const std::string& path, Problems& problems) const;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
