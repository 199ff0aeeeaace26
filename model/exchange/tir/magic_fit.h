#pragma once

#include "model/exchange/report.h"
#include "model/exchange/tir/magic_tyre.h"

namespace pitbench {

/// The loads that an export is fitted and judged at, over the reference load. It claims no more than the
/// last, beyond which PAC2002's cornering stiffness falls while ours still rises.
inline constexpr std::array exportedLoads{0.25, 0.5, 1.0, 1.5, 2.0};

/// The significant digits that a file keeps.
inline constexpr int tirDigits = 6;

/// The pneumatic trail, D·cos(C·atan(B·α − E·(B·α − atan(B·α))))·cos α. D grows in proportion to load.
struct MagicTrail {
    double b1 = 0.0, b2 = 0.0, b3 = 0.0;
    double c = 0.0;
    double d = 0.0; ///< In metres, at the nominal load.
    double e1 = 0.0, e2 = 0.0;

    double at(double relativeLoad, double angle) const;
};

/// Both add their errors to the report.
MagicTyre fitMagicForces(const Tyre& tyre, const TyreRig& rig, Report& report);
MagicTrail fitMagicTrail(const Tyre& tyre, const TyreRig& rig, const MagicTyre& model, Report& report);

} // namespace pitbench
