#pragma once

#include "model/defs/tyre_size.h"
#include "model/physics/morph_weights.h"
#include "model/physics/tread_zones.h"

#include <optional>

namespace pitbench {

/// The state of a tyre on the rig. What is left out is the compound's best.
struct RigConditions {
    double durability = 1.0;
    double wetness = 0.0;
    std::optional<Temperature> temperature{};
    std::optional<Pressure> pressure{};
    std::optional<TyreSize> size{};
};

struct RigForces {
    Force fx;
    Force fy;
    Torque mz;
};

/// The friction ellipse at one load, and the slips that reach it.
struct RigPeaks {
    Force fx;
    Force fy;
    double slipRatio = 0.0;
    Angle slipAngle;
};

/// One tyre in steady state, through the same laws as the car.
class TyreRig {
public:
    explicit TyreRig(const Tyre& tyre, const RigConditions& conditions = {});

    RigForces forces(Force load, double slipRatio, Angle slipAngle, Angle camber = {}) const;

    /// `lean` is camber into the turn.
    RigPeaks peaks(Force load, Angle lean = {}) const;

    /// Each zone's share of the load, for the outside wheel of a turn at `effort` of its peak side force.
    /// Negative camber leans it inwards.
    Zones<double> treadLoad(Angle camber, double effort) const;

    Length patchLength(Force load) const { return load * patchPerLoad_; }

    /// The side force is cut to what the tyre can hold.
    Footprint footprint(Force load, Force sideForce = {}) const;

    /// The share of the authored peaks that the conditions leave.
    double grip() const { return adhesion_.x; }

private:
    ForceModel<double> model_;
    Adhesion<double> adhesion_;
    double crown_;
    double relativeWidth_;
    Ratio<Length, Force> patchPerLoad_;
    Stiffness stiffness_;
};

} // namespace pitbench
