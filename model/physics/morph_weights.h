#pragma once

#include "model/defs/tyre_size.h"

#include <array>

namespace pitbench {

/// The normalised frame that the wheel and tyre meshes share, in metres. x runs along the axle from 0 at
/// the outer face to 1.
namespace normalised {

inline constexpr double lipRadius = 0.1397;
inline constexpr double lipTravel = 0.1842; ///< Wheel slot 0.
inline constexpr double barrelTravel = 0.9; ///< Wheel slot 1.
inline constexpr double beadRadius = 0.140;
inline constexpr double treadRadius = 0.225;
inline constexpr double treadTravel = 0.27;  ///< Tyre slot 0.
inline constexpr double beadTravel = 0.184;  ///< Tyre slot 1.
inline constexpr double squashTravel = 0.07; ///< Tyre slot 2, radially inwards.
inline constexpr double bulgeTravel = 0.2;   ///< Tyre slots 2 to 4, along the axle.

} // namespace normalised

struct SizeWeights {
    double rim = 0.0;   ///< Wheel slot 0 and tyre slot 1.
    double tread = 0.0; ///< Tyre slot 0.
    double width = 0.0; ///< Wheel slot 1.
};

SizeWeights sizeWeights(const TyreSize& size);

/// How a tyre stands on the road.
struct Footprint {
    Length deflection;
    Length patchLength;
    Length sideShift; ///< Of the tread, towards the wheel's inner side.
};

/// Weights of tyre slots 2 (squash), 3 (outer wall inwards) and 4 (inner wall inwards).
std::array<double, 3> contactWeights(const TyreSize& size, const Footprint& footprint);

} // namespace pitbench
