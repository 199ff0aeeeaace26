#pragma once

#include "model/physics/lanes.h"
#include "model/physics/thermal.h"

namespace pitbench {

/// A bare rim scrapes as it rolls as well as when it slides, so both kinds of work count.
inline Temperature rimAfterScraping(const TyrePhysics& tyre, Temperature air, Temperature rim,
                                    const ThermalLoad& load) {
    const Power cooling = airflowFactor(tyre.thermal, load.speed) * tyre.rim.cooling * (rim - air);
    return rim + (tyre.rim.heatShare * (load.slipWork + load.flexWork) - cooling * load.interval) /
                     tyre.rim.capacity;
}

/// The share of a rim that this uses up. Besides grinding, it is hammered with the square of speed.
inline double rimUsed(const Tyre::Rim& rim, const ThermalLoad& load) {
    const double hammering = squared((load.speed / unit::kilometrePerHour(50)).value());
    return ((load.slipWork + load.flexWork) / rim.life).value() * (1.0 + hammering);
}

/// From 0 towards 1.
inline double sparkIntensity(const Tyre::Rim& rim, const ThermalLoad& load) {
    const Power scraping = (load.slipWork + load.flexWork) / load.interval;
    return scraping / (scraping + rim.sparkPower);
}

} // namespace pitbench
