#pragma once

#include "model/defs/tyre_look.h"

#include <QImage>

namespace pitbench {

/// A tyre's three maps, in RGBA8888. x runs round the tyre. y runs over its profile: the top quarter is the
/// inner sidewall from its bead, the middle half is the tread, and the bottom quarter is the outer sidewall.
struct MapSet {
    QImage albedo; ///< sRGB.
    QImage normal; ///< Y+.
    QImage mask;   ///< Metallic, occlusion, detail and smoothness. On the tread, occlusion is also depth.
};

/// How many times mouldedMaps() repeats round the tyre.
int pitchCount(const Tread& tread);

/// One pitch of a new tyre, with no lettering.
MapSet mouldedMaps(const Tread& tread);

} // namespace pitbench
