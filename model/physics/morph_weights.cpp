#include "model/physics/morph_weights.h"

#include <algorithm>

namespace pitbench {

using namespace normalised;

SizeWeights sizeWeights(const TyreSize& size) {
    return {(size.rimRadius().value() - lipRadius) / lipTravel,
            (size.outerRadius().value() - treadRadius) / treadTravel,
            (1.0 - size.width.value()) / barrelTravel};
}

std::array<double, 3> contactWeights(const TyreSize& size, const Footprint& footprint) {
    // The road cuts the last of the deflection off flat, as deep as makes a chord of the patch's length.
    // A share always goes to the squash, so that a soft tyre bulges.
    const Length cut = footprint.patchLength * footprint.patchLength / (8.0 * size.outerRadius());
    const Length squash = std::max(footprint.deflection - cut, 0.6 * footprint.deflection);
    // A real carcass stiffens as its walls pull straight, which the force law does not follow.
    const Length most = std::min(0.3 * size.sidewall(), 0.15 * size.width);
    const double shift = (std::clamp(footprint.sideShift, -most, most) / size.width).value() / bulgeTravel;
    return {std::min(squash, 0.8 * size.sidewall()).value() / squashTravel, shift, shift};
}

} // namespace pitbench
