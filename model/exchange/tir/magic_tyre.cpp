#include "model/exchange/tir/magic_tyre.h"

#include "model/physics/magic_formula.h"

namespace pitbench {

double MagicTyre::stiffness(SlipAxis axis, double load) const {
    const double excess = load / nominalLoad - 1.0;
    const double dp = pressureExcess;
    if (axis == SlipAxis::Longitudinal) {
        return load * (x.pk1 + x.pk2 * excess) * std::exp(x.pk3 * excess) *
               (1.0 + x.pp1 * dp + x.pp2 * dp * dp) * x.lk;
    }
    return y.pk1 * nominalLoad * (1.0 + y.pp1 * dp) * y.lk *
           std::sin(y.pk4 * std::atan(load / (y.pk2 * (1.0 + y.pp2 * dp) * nominalLoad)));
}

double MagicTyre::pureForce(SlipAxis axis, double load, double slip) const {
    const MagicAxis& p = along(axis);
    const double excess = load / nominalLoad - 1.0;
    const double dp = pressureExcess;
    const double c = p.pc1 * p.lc;
    const double d = load * (p.pd1 + p.pd2 * excess) * (1.0 + p.pp3 * dp + p.pp4 * dp * dp) * p.lmu /
                     (1.0 + slideFade * std::abs(slip));
    const double b = stiffness(axis, load) / (c * d);
    const bool lengthwise = axis == SlipAxis::Longitudinal;
    const double curvature = (p.pe1 + p.pe2 * excess + (lengthwise ? p.pe3 * excess * excess : 0.0)) * p.le;
    const double asymmetry = lengthwise ? p.pe4 : p.pe3;
    const auto forceAt = [&](double signedSlip) {
        const double shifted = signedSlip + (p.ph1 + p.ph2 * excess) * p.lh;
        const double e = std::min(curvature * (1.0 - asymmetry * std::copysign(1.0, shifted)), 1.0);
        return d * magicShape(b, c, e, shifted);
    };
    return std::copysign(0.5 * (forceAt(slip) - forceAt(-slip)), slip);
}

double MagicTyre::combinedShare(SlipAxis axis, double load, double slip, double otherSlip) const {
    const MagicAxis& p = along(axis);
    const double b = p.rb1 * std::cos(std::atan(p.rb2 * slip));
    return std::cos(
        magicAngle(b, p.rc1, std::min(p.re1 + p.re2 * (load / nominalLoad - 1.0), 1.0), otherSlip));
}

} // namespace pitbench
