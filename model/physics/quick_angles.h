#pragma once

#include "model/physics/lanes.h"

#include <cmath>
#include <numbers>

// A step waits on three arctangents and a sine, one after another. xsimd's serve any argument and take twice
// as long as these, which serve only what a tyre's curve asks of them and sum their terms in pairs.
// The coefficients are from Abramowitz and Stegun, 4.4.49 and 4.3.97; both are good to a float's last bits.
namespace pitbench {

/// For x of zero or more.
inline Lanes arctangent(const Lanes& x) {
    // `signedT` is t or its negative.
    const auto series = [](const Lanes& base, const Lanes& signedT, const Lanes& t) {
        const Lanes t2 = t * t;
        const Lanes t4 = t2 * t2;
        const Lanes cube = signedT * t2;
        const Lanes low = (-0.3333314528F + 0.1999355085F * t2) + t4 * (-0.1420889944F + 0.1065626393F * t2);
        const Lanes high = (-0.0752896400F + 0.0429096138F * t2) + t4 * (-0.0161657367F + 0.0028662257F * t2);
        return (base + cube * low) + (cube * (t4 * t4)) * high;
    };
    const Lanes one(1.0F);
    const auto steep = x > one;
    if (!any(steep)) {
        return series(x, x, x);
    }
    // Above 1 it is a right angle less the arctangent of 1/x.
    const Lanes t = min(x, one) / max(x, one);
    return series(select(steep, std::numbers::pi_v<float> / 2 - t, t), select(steep, -t, t), t);
}

/// For angles from 0 to π.
inline Lanes sine(const Lanes& angle) {
    const Lanes t = min(angle, std::numbers::pi_v<float> - angle);
    const Lanes t2 = t * t;
    const Lanes t4 = t2 * t2;
    const Lanes cube = t * t2;
    return (t + cube * (-0.1666666664F + 0.0083333315F * t2)) +
           (cube * t4) * (-0.0001984090F + 0.0000027526F * t2 - 0.0000000239F * t4);
}

inline double arctangent(double x) {
    return std::atan(x);
}
inline double sine(double angle) {
    return std::sin(angle);
}

} // namespace pitbench
