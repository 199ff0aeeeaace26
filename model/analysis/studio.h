#pragma once

#include "model/analysis/tyre_rig.h"

namespace pitbench {

/// How the tyre in the studio is worn, loaded and sized. The plots and the viewport both read it.
struct StudioSetting {
    double durability = 1.0;
    Force load = unit::newton(4000);
    Pressure pressure = unit::bar(2.6);
    TyreSize size{unit::millimetre(245), unit::percent(40), unit::inch(18)};
    Angle spin;

    RigConditions conditions() const {
        return {.durability = durability, .pressure = pressure, .size = size};
    }
};

} // namespace pitbench
