#pragma once

#include "model/physics/lanes.h"

namespace pitbench {

/// The angle inside Pacejka's sine. It rises with slip, and the peak is where it is a right angle.
template <class T>
T magicAngle(T b, T c, T e, T slip) {
    const T x = b * slip;
    return c * atan(x - e * (x - atan(x)));
}

/// Pacejka's curve over its peak D.
template <class T>
T magicShape(T b, T c, T e, T slip) {
    return sin(magicAngle(b, c, e, slip));
}

} // namespace pitbench
