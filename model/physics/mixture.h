#pragma once

#include "model/defs/engine.h"

namespace pitbench {

/// Where a point falls on a map's axis: between `bin` and the next. It holds at the ends.
struct AxisPlace {
    std::size_t bin = 0;
    double fraction = 0.0;

    std::size_t nearest() const { return bin + (fraction < 0.5 ? 0 : 1); }
};

struct MapPlace {
    AxisPlace speed;
    AxisPlace load;
};

/// `load` is in the map's own unit.
MapPlace placeOnMap(const EcuMap& ecu, AngularSpeed speed, double load);

/// Interpolates between the four cells round the place.
double valueAt(const Rows& cells, const MapPlace& place);

/// The share of cycles that fail to light.
double misfireShare(const Engine::Mixture& mixture, double lambda);

/// How hard the engine knocks, from 0 to 1, at this absolute manifold pressure.
double knockShare(const Engine::Mixture& mixture, double lambda, Pressure manifold);

/// The share of the best indicated torque that this mixture gives, misfires included.
double torqueShare(const Engine::Mixture& mixture, double lambda);

} // namespace pitbench
