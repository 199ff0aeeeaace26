#pragma once

#include "model/defs/tyre.h"
#include "model/physics/morph_weights.h"
#include "render/engine/part.h"

#include <optional>

namespace pitbench {

/// How one wheel stands at this moment.
struct WheelPose {
    QMatrix4x4 hub; ///< At the wheel's centre, with x forward, y left and z up.
    bool onLeft = true;
    double angle = 0.0; ///< Rolled forward, in radians.
    double spin = 0.0;
    double durability = 1.0;
    Footprint footprint;
    Length rotorDiameter;
};

/// A tyre, its wheel and its brake, all sized by morph weights.
class WheelView {
public:
    /// `seed` makes each wheel wear in its own pattern.
    WheelView(Qt3DCore::QEntity* scene, int segments, int seed);

    void fit(const Tyre& tyre, const TyreSize& size);
    void pose(const WheelPose& pose);

private:
    Part tyre_;
    Part wheel_;
    Part brake_;
    Part blur_;
    TyreSize size_;
    std::optional<std::pair<int, int>> pattern_;
    std::string lettering_;
};

} // namespace pitbench
