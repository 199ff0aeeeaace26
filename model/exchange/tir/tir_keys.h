#pragma once

#include "model/exchange/tir/magic_tyre.h"

namespace pitbench {

/// A member of MagicAxis and its key, with a star for the axis's letter.
struct TirKey {
    const char* pattern;
    double MagicAxis::* member;

    std::string on(SlipAxis axis) const {
        std::string key = pattern;
        key[key.find('*')] = axis == SlipAxis::Longitudinal ? 'X' : 'Y';
        return key;
    }
    bool isScale() const { return pattern[0] == 'L'; }
    bool isCombined() const { return pattern[0] == 'R'; }
};

inline constexpr auto tirKeys =
    std::to_array<TirKey>({{"PC*1", &MagicAxis::pc1}, {"PD*1", &MagicAxis::pd1}, {"PD*2", &MagicAxis::pd2},
                           {"PE*1", &MagicAxis::pe1}, {"PE*2", &MagicAxis::pe2}, {"PE*3", &MagicAxis::pe3},
                           {"PE*4", &MagicAxis::pe4}, {"PK*1", &MagicAxis::pk1}, {"PK*2", &MagicAxis::pk2},
                           {"PK*3", &MagicAxis::pk3}, {"PK*4", &MagicAxis::pk4}, {"PH*1", &MagicAxis::ph1},
                           {"PH*2", &MagicAxis::ph2}, {"PP*1", &MagicAxis::pp1}, {"PP*2", &MagicAxis::pp2},
                           {"PP*3", &MagicAxis::pp3}, {"PP*4", &MagicAxis::pp4}, {"RB*1", &MagicAxis::rb1},
                           {"RB*2", &MagicAxis::rb2}, {"RC*1", &MagicAxis::rc1}, {"RE*1", &MagicAxis::re1},
                           {"RE*2", &MagicAxis::re2}, {"LC*", &MagicAxis::lc},   {"LMU*", &MagicAxis::lmu},
                           {"LE*", &MagicAxis::le},   {"LK*", &MagicAxis::lk},   {"LH*", &MagicAxis::lh}});

inline constexpr const char* scalingSection = "SCALING_COEFFICIENTS";

constexpr const char* forceSection(SlipAxis axis) {
    return axis == SlipAxis::Longitudinal ? "LONGITUDINAL_COEFFICIENTS" : "LATERAL_COEFFICIENTS";
}

/// The loads at which a file and a tyre are compared.
constexpr std::array<double, 3> tirLoads(double nominal) {
    return {0.5 * nominal, nominal, 1.5 * nominal};
}

} // namespace pitbench
