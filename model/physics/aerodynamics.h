#pragma once

#include "model/physics/lanes.h"

namespace pitbench {

/// Proportional to a wing's drag. Induced drag grows with the square of the downforce area, here in m².
inline double wingDragShape(double downforceArea) {
    return std::abs(downforceArea) * (1.0 + std::abs(downforceArea));
}

/// Proportional to the downforce with this much room under the floor. It grows as the floor nears the road,
/// until the flow chokes.
template <class T>
T groundEffect(T clearance, T referenceHeight, T gainPerLength, T stallHeight) {
    const T room = squared(squared(max(clearance, T(0.0F))));
    const T gain = max(T(1.0F) + gainPerLength * (referenceHeight - clearance), T(0.25F));
    return gain * room / (room + squared(squared(stallHeight)));
}

} // namespace pitbench
