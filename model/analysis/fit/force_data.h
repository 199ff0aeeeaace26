#pragma once

#include "model/analysis/tyre_rig.h"

#include <span>

namespace pitbench {

inline constexpr std::array slipAxes{SlipAxis::Longitudinal, SlipAxis::Lateral};

/// A peak outside this comes from a wrong unit or a wrong file.
inline constexpr Range likelyFriction{0.02, 6};

/// As in a tyre's keys.
constexpr const char* axisKey(SlipAxis axis) {
    return axis == SlipAxis::Longitudinal ? "longitudinal" : "lateral";
}

/// One steady-state force along one axis, in SI units. The force has the sign of that axis's slip.
struct ForcePoint {
    double load = 0.0;
    double slip = 0.0;
    double force = 0.0;
    double otherSlip = 0.0;
    double weight = 1.0;

    double friction() const { return std::abs(force) / load; }
};

/// The rig's force where the point was taken, with the point's signs.
double forceAt(const TyreRig& rig, SlipAxis axis, const ForcePoint& point);

/// A pure-slip force, as some model gives it.
using ForceLaw = std::function<double(double load, double slip)>;

/// The law at each load, over the slips that driving uses: 30 steps to a ratio of 0.3 or an angle of 15°,
/// or to `reach` times those.
std::vector<ForcePoint> sampleLaw(const ForceLaw& law, SlipAxis axis, std::span<const double> loads,
                                  double reach = 1.0);

/// Points taken at about one load.
struct LoadGroup {
    double load = 0.0; ///< The mean.
    std::vector<ForcePoint> points;

    double peak() const;
};

/// By rising load, in no more than nine groups.
std::vector<LoadGroup> groupByLoad(std::vector<ForcePoint> points);

/// The number that is this share of the way through them, in order.
double quantile(std::vector<double> values, double share);

/// About the peak friction, whatever spikes there are.
double highFriction(const std::vector<ForcePoint>& points);

/// The slip at which the force first nears its peak.
double kneeSlip(const std::vector<ForcePoint>& points);

/// At most about `count` of them, evenly spread.
std::vector<ForcePoint> thinned(const std::vector<ForcePoint>& points, std::size_t count);

} // namespace pitbench
