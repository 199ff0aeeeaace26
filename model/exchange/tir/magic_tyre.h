#pragma once

#include "model/physics/peak_slip.h"

namespace pitbench {

/// One axis of Pacejka's full model, at zero camber. Members are named as in a .tir file, less the axis's
/// letter: `pd1` is PDX1 or PDY1, and `lmu` is LMUX or LMUY.
struct MagicAxis {
    double pc1 = 0.0;
    double pd1 = 0.0, pd2 = 0.0;
    double pe1 = 0.0, pe2 = 0.0, pe3 = 0.0, pe4 = 0.0;
    double pk1 = 0.0, pk2 = 0.0, pk3 = 0.0, pk4 = 2.0;
    double ph1 = 0.0, ph2 = 0.0;
    double pp1 = 0.0, pp2 = 0.0, pp3 = 0.0, pp4 = 0.0;
    double rb1 = 0.0, rb2 = 0.0, rc1 = 0.0, re1 = 0.0, re2 = 0.0;
    double lc = 1.0, lmu = 1.0, le = 1.0, lk = 1.0, lh = 1.0;
};

/// The steady-state forces of MF 5.0 to 6.2, which share these equations. SI units.
struct MagicTyre {
    MagicAxis x;
    MagicAxis y;
    double nominalLoad = 0.0;    ///< FNOMIN times LFZO.
    double pressureExcess = 0.0; ///< Over the nominal pressure, as a share of it.
    double slideFade = 0.0;      ///< LMUV.

    const MagicAxis& along(SlipAxis axis) const { return axis == SlipAxis::Longitudinal ? x : y; }
    MagicAxis& along(SlipAxis axis) { return axis == SlipAxis::Longitudinal ? x : y; }

    /// Force for each unit of slip, at the centre of the curve.
    double stiffness(SlipAxis axis, double load) const;

    /// Half the difference between the forces at this slip and its opposite, so free of vertical shifts.
    double pureForce(SlipAxis axis, double load, double slip) const;

    /// The share of the pure force that slip along the other axis leaves.
    double combinedShare(SlipAxis axis, double load, double slip, double otherSlip) const;
};

} // namespace pitbench
