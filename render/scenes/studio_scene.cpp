#include "render/scenes/studio_scene.h"

namespace pitbench {

StudioScene::StudioScene(Qt3DCore::QEntity* scene)
    : backdrop_(scene, {"backdrop.vert", "studio.frag", Stage::Backdrop}), wheel_(scene, 144, 0) {}

void StudioScene::show(const Tyre& tyre, const StudioSetting& setting) {
    const TyreSize& size = setting.size;
    Footprint footprint = TyreRig(tyre, setting.conditions()).footprint(setting.load);
    footprint.deflection = std::min(footprint.deflection, 0.8 * size.sidewall());
    radius_ = size.outerRadius().value();

    QMatrix4x4 hub;
    hub.translate(point(0, 0, radius_ - footprint.deflection.value()));
    wheel_.fit(tyre, size);
    wheel_.pose(
        {hub, true, setting.spin.value(), 0.0, setting.durability, footprint, 0.72 * size.rimDiameter});
    backdrop_.set("tyre", point(radius_, size.width.value(), footprint.patchLength.value()));
}

View StudioScene::view(const Orbit& orbit) const {
    return orbit.around(point(0, 0, 0.94 * radius_), 0.86, 0.17, 5.7 * radius_, 25.0F);
}

} // namespace pitbench
