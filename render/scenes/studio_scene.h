#pragma once

#include "model/analysis/studio.h"
#include "render/scenes/camera_rig.h"
#include "render/scenes/wheel_view.h"

namespace pitbench {

/// One tyre standing on a floor under soft lights.
class StudioScene {
public:
    explicit StudioScene(Qt3DCore::QEntity* scene);

    void show(const Tyre& tyre, const StudioSetting& setting);
    View view(const Orbit& orbit) const;

private:
    Part backdrop_;
    WheelView wheel_;
    double radius_ = 0.3;
};

} // namespace pitbench
