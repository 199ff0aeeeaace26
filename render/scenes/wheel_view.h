#pragma once

#include "model/analysis/studio.h"
#include "render/engine/part.h"
#include "render/scenes/texture_store.h"

namespace pitbench {

/// How one wheel stands at this moment.
struct WheelDisplay {
    QMatrix4x4 hub; ///< At the wheel's centre, with x forward, y left and z up.
    bool onLeft = true;
    double angle = 0.0; ///< Rolled forward, in radians.
    double spin = 0.0;  ///< As far as it blurs.
    double durability = 1.0;
    double collapse = 0.0;
    double sparks = 0.0;
    Temperature rimTemperature = unit::celsius(20);
    Footprint footprint{};
    Length rotorDiameter{};
};

/// The meshes that every wheel of a scene shares.
struct WheelMeshes {
    /// `detail` is 1 for a wheel that fills the view.
    explicit WheelMeshes(double detail);

    Mesh tread;
    Mesh sidewalls;
    Mesh wheel;
    Mesh rotor;
    Mesh caliper;
};

/// A tyre, its wheel and its brake, all sized by morph weights.
class WheelView {
public:
    /// `seed` makes each wheel wear in its own pattern.
    WheelView(const Group& scene, TextureStore& store, const WheelMeshes& meshes, int seed);

    void setCoarseMeshes(const WheelMeshes& meshes);
    void fit(const Tyre& tyre, const TyreSize& size, const Presentation& presentation = {});
    void pose(const WheelDisplay& pose);

    /// How far a body hides the sky from the top of the tyre.
    void setShelter(double share) { setOnRubber("shelter", static_cast<float>(share)); }

    /// Until the next fit. It lets go of the textures too.
    void hide();

    /// Null while hidden.
    const CompoundTextures* textures() const { return compound_.get(); }

private:
    void setOnRubber(const QByteArray& uniform, const QVariant& value);
    void poseTyre(const WheelDisplay& pose, QMatrix4x4 turning);

    Group group_;
    TextureStore* store_;
    int seed_;
    Part tread_;
    Part sidewalls_;
    Part wheel_;
    Part rotor_;
    Part caliper_;
    Part blur_;
    TyreSize size_;
    std::shared_ptr<const CompoundTextures> compound_;
    std::shared_ptr<const LetteringTexture> lettering_;
};

} // namespace pitbench
