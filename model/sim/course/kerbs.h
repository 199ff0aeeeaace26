#pragma once

#include "model/sim/course/course.h"

namespace pitbench {

/// A kerb lies just outside the edge, in metres.
inline constexpr double kerbWidth = 1.1;
inline constexpr double kerbRise = 0.04;

/// Its height this far outside the edge: a ramp up to its crown, and a short drop behind.
inline double kerbHeight(double outside) {
    return kerbRise * std::clamp(std::min(outside / 0.6, (kerbWidth - outside) / 0.15), 0.0, 1.0);
}

/// Lays kerbs as each node asks. Automatic ones, if there are to be any, lie on a paved road where the racing
/// line comes to the edge in or near a bend.
void addKerbs(Course& course, const std::vector<Kerbs>& asked, bool withAutomatic);

} // namespace pitbench
