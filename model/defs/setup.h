#pragma once

#include "model/defs/tyre.h"
#include "model/defs/tyre_size.h"

#include <optional>

namespace pitbench {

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

/// Tyres, sizes, pressures and fuel: what changes at a stop.
struct Setup : DefinitionOf<Setup> {
    Volume fuel = unit::litre(40);
    Fitment front;
    Fitment rear;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
