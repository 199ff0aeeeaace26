#include "render/scenes/wheel_view.h"

#include "render/maps/wear_uniforms.h"
#include "render/meshes/brake_mesh.h"
#include "render/meshes/tyre_mesh.h"
#include "render/meshes/wheel_mesh.h"

#include <QVector2D>

namespace pitbench {
namespace {

// Real metal shows red from about 500 °C, and hardly in daylight. This starts sooner so that heat can be
// seen.
constexpr double glowsFrom = 100.0;
constexpr double glowsFully = 550.0;

} // namespace

WheelMeshes::WheelMeshes(double detail)
    : wheel(wheelMesh(detail)), rotor(rotorMesh(detail)), caliper(caliperMesh(detail)) {
    const Mesh tyre = tyreMesh(static_cast<int>(128 * detail));
    tread = partOf(tyre, TyrePart::Tread);
    sidewalls = partOf(tyre, TyrePart::Sidewalls);
}

WheelView::WheelView(const Group& scene, TextureStore& store, const WheelMeshes& meshes, int seed)
    : group_(scene.inner()), store_(&store), seed_(seed),
      tread_(group_, {"tyre.vert", "tread.frag", Stage::Solid}, meshes.tread),
      sidewalls_(group_, {"tyre.vert", "sidewall.frag", Stage::Solid}, meshes.sidewalls),
      wheel_(group_, {"wheel.vert", "wheel.frag", Stage::Solid}, meshes.wheel),
      rotor_(group_, {"plain.vert", "rotor.frag", Stage::Solid}, meshes.rotor),
      caliper_(group_, {"plain.vert", "solid.frag", Stage::Solid}, meshes.caliper),
      blur_(group_, {"wheel.vert", "blur.frag", Stage::Veil}, blurDiscMesh()) {
    caliper_.set("shelter", 0.55);
    setShelter(0.0);
    hide();
}

void WheelView::setCoarseMeshes(const WheelMeshes& meshes) {
    tread_.setCoarseMesh(meshes.tread);
    sidewalls_.setCoarseMesh(meshes.sidewalls);
    wheel_.setCoarseMesh(meshes.wheel);
    rotor_.setCoarseMesh(meshes.rotor);
    caliper_.setCoarseMesh(meshes.caliper);
}

void WheelView::setOnRubber(const QByteArray& uniform, const QVariant& value) {
    tread_.set(uniform, value);
    sidewalls_.set(uniform, value);
}

void WheelView::hide() {
    group_.setVisible(false);
    for (const char* sampler : {"albedoMap", "normalMap", "maskMap", "spunMap", "letteringMap"}) {
        setOnRubber(sampler, store_->standIn());
    }
    compound_.reset();
    lettering_.reset();
}

void WheelView::fit(const Tyre& tyre, const TyreSize& size, const Presentation& presentation) {
    group_.setVisible(true);
    size_ = size;
    // The old textures live until the new ones are bound.
    const auto oldCompound = std::exchange(compound_, store_->compound(tyre));
    const auto oldLettering = std::exchange(lettering_, store_->lettering(tyre, size));
    setOnRubber("albedoMap", compound_->albedo.value());
    setOnRubber("normalMap", compound_->normal.value());
    setOnRubber("maskMap", compound_->mask.value());
    setOnRubber("spunMap", compound_->spun.value());
    setOnRubber("letteringMap", lettering_->texture.value());
    const auto uniforms = wearUniforms(tyre, size, seed_, presentation.aspect);
    for (auto entry = uniforms.begin(); entry != uniforms.end(); ++entry) {
        setOnRubber(entry.key(), entry.value());
    }
    setOnRubber("shownMap",
                std::max(static_cast<int>(presentation.aspect) - static_cast<int>(Aspect::Cords), 0));
    setOnRubber("localised", presentation.deformAllRound ? 0.0F : 1.0F);

    const SizeWeights weights = sizeWeights(size);
    wheel_.set("weights", point(weights.rim, weights.width, 0).toVector2D());
    wheel_.set("width", size.width.value());
    blur_.set("weights", point(weights.rim, 0, 0).toVector2D());
}

void WheelView::poseTyre(const WheelDisplay& pose, QMatrix4x4 turning) {
    const SizeWeights sized = sizeWeights(size_);
    const auto [squash, outer, inner] = contactWeights(size_, pose.footprint);
    QVariantList weights;
    for (const double weight : {sized.tread, sized.rim, squash, outer, inner}) {
        weights << static_cast<float>(weight);
    }
    setOnRubber("weights[0]", weights);
    setOnRubber("unspin", QVector2D(turning(2, 1), -turning(2, 2)));
    setOnRubber("repeats", compound_->maps.repeats);
    setOnRubber("durability", static_cast<float>(pose.durability));
    setOnRubber("collapse", static_cast<float>(pose.collapse));
    turning.scale(static_cast<float>(size_.width.value()), 1, 1);
    tread_.place(turning);
    sidewalls_.place(turning);
}

void WheelView::pose(const WheelDisplay& pose) {
    // The meshes have x pointing inwards. The right side is turned round, not mirrored, so that it reads.
    const float side = pose.onLeft ? 1.0F : -1.0F;
    QMatrix4x4 face = pose.hub;
    face.rotate(-90.0F * side, 0, 0, 1);
    face.translate(point(-0.5 * size_.width.value(), 0, 0));
    QMatrix4x4 turning = face;
    turning.rotate(-side * static_cast<float>(unit::degree.fromSi(pose.angle)), 1, 0, 0);
    poseTyre(pose, turning);

    wheel_.place(turning);
    for (Part* part : {&wheel_, &rotor_, &caliper_}) {
        part->set("grime", 1.0 - pose.durability);
    }
    wheel_.set("sparks", pose.sparks);
    wheel_.set("collapse", pose.collapse);
    wheel_.set(
        "heat",
        std::clamp((unit::celsius.of(pose.rimTemperature) - glowsFrom) / (glowsFully - glowsFrom), 0.0, 1.0));

    const double blur = std::clamp((std::abs(pose.spin) - 10.0) / 22.0, 0.0, 1.0);
    setOnRubber("blur", static_cast<float>(blur));
    rotor_.set("blur", blur);
    blur_.set("blur", blur);
    blur_.setVisible(blur > 0.0);
    blur_.place(face);
    rotor_.setVisible(blur < 1.0);

    // The brake keeps inside a narrow wheel.
    const double rotor = 0.5 * pose.rotorDiameter.value();
    const QVector3D scale = point(std::min(size_.width.value() / 0.14, 1.0), rotor, rotor);
    turning.scale(scale);
    rotor_.place(turning);
    face.rotate(pose.onLeft ? 160.0F : 20.0F, 1, 0, 0);
    face.scale(scale);
    caliper_.place(face);
}

} // namespace pitbench
