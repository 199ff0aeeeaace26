#include "render/scenes/wheel_view.h"

#include "render/maps/maps.h"
#include "render/meshes/tyre_mesh.h"
#include "render/meshes/wheel_mesh.h"

#include <QVector2D>

namespace pitbench {

WheelView::WheelView(Qt3DCore::QEntity* scene, int segments, int seed)
    : tyre_(scene, {"tyre.vert", "tyre.frag", Stage::Solid}, tyreMesh(segments)),
      wheel_(scene, {"wheel.vert", "solid.frag", Stage::Solid}, wheelMesh()),
      brake_(scene, {"plain.vert", "solid.frag", Stage::Solid}, brakeMesh()),
      blur_(scene, {"wheel.vert", "blur.frag", Stage::Veil}, blurDiscMesh()) {
    tyre_.set("seed", 0.37 * seed);
    tyre_.set("localised", 1.0);
    fit(Tyre{}, size_);
}

void WheelView::fit(const Tyre& tyre, const TyreSize& size) {
    size_ = size;
    if (const std::pair pattern(tyre.tread.grooves, tyre.tread.blocks);
        std::exchange(pattern_, pattern) != pattern) {
        tyre_.setImage("treadMap", treadMap(tyre.tread));
        tyre_.set("pitches", treadPitches(tyre.tread));
    }
    if (const std::string lettering = tyre.name + formatTyreSize(size);
        std::exchange(lettering_, lettering) != lettering) {
        tyre_.setImage("sidewallMap", sidewallMap(tyre.name, size));
    }
    tyre_.set("treadDepth", unit::millimetre.of(tyre.tread.depth));
    const SizeWeights weights = sizeWeights(size);
    wheel_.set("weights", point(weights.rim, weights.width, 0).toVector2D());
    blur_.set("weights", point(weights.rim, 0, 0).toVector2D());
}

void WheelView::pose(const WheelPose& pose) {
    // The meshes have x pointing inwards. The right side is turned round, not mirrored, so that it reads.
    const float side = pose.onLeft ? 1.0F : -1.0F;
    const auto width = static_cast<float>(size_.width.value());
    QMatrix4x4 face = pose.hub;
    face.rotate(-90.0F * side, 0, 0, 1);
    face.translate(-0.5F * width, 0, 0);
    QMatrix4x4 turning = face;
    turning.rotate(-side * static_cast<float>(unit::degree.fromSi(pose.angle)), 1, 0, 0);
    wheel_.place(turning);
    blur_.place(face);

    const auto rotor = static_cast<float>(0.5 * pose.rotorDiameter.value());
    face.rotate(pose.onLeft ? 137.0F : 0.0F, 1, 0, 0);
    face.scale(1, rotor, rotor);
    brake_.place(face);

    const SizeWeights sized = sizeWeights(size_);
    const auto [squash, outer, inner] = contactWeights(size_, pose.footprint);
    QVariantList weights;
    for (const double weight : {sized.tread, sized.rim, squash, outer, inner}) {
        weights << static_cast<float>(weight);
    }
    tyre_.set("weights[0]", weights);
    tyre_.set("unspin", QVector2D(turning(2, 1), -turning(2, 2)));
    turning.scale(width, 1, 1);
    tyre_.place(turning);
    tyre_.set("wear", 1.0 - pose.durability);

    const double blur = std::clamp((std::abs(pose.spin) - 12.0) / 22.0, 0.0, 1.0);
    tyre_.set("blur", blur);
    blur_.set("blur", blur);
    blur_.setVisible(blur > 0.0);
}

} // namespace pitbench
