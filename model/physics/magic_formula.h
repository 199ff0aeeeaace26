#pragma once

#include "model/physics/quick_angles.h"

namespace pitbench {

/// The angle inside Pacejka's sine. For a slip of zero or more it rises with slip, and the peak is where it
/// is a right angle.
template <class T>
T magicAngle(T b, T c, T e, T slip) {
    const T x = b * slip;
    return c * arctangent((x - e * x) + e * arctangent(x));
}

/// Pacejka's curve over its peak D.
template <class T>
T magicShape(T b, T c, T e, T slip) {
    return sine(magicAngle(b, c, e, slip));
}

} // namespace pitbench
