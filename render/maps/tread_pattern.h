#pragma once

#include "model/defs/tyre_look.h"

#include <vector>

namespace pitbench {

/// The pattern is drawn on a tyre of this size, in millimetres, and stretched to fit any other.
inline constexpr float patternRound = 2050.0F;
inline constexpr float patternWidth = 256.0F;

/// The cuts that one line round the tread crosses.
class TreadLine {
public:
    /// `across` runs from −1 on the inner shoulder to 1 on the outer.
    TreadLine(const Tread& tread, float pitch, float across);

    /// From 0 on the blocks to 1 on the floor of a main groove, this many millimetres into the pitch.
    float depthAt(float along) const;

private:
    struct Cut {
        float centre;
        float halfWidth;
        float depth;
        float slant; ///< Distance from the cut for each millimetre round the tyre.
    };

    void addCrossCuts(const Tread& tread, float across);
    void addSwoops(const Tread& tread, float across);
    void addSipes(const Tread& tread, float across, const Cut& beside);
    void addPits(float across);

    float pitch_;
    float fromGroove_ = patternWidth; ///< Signed, from the middle of the nearest.
    float grooveHalfWidth_;
    float swing_;
    int rib_ = 0;
    std::vector<Cut> cuts_;
};

} // namespace pitbench
