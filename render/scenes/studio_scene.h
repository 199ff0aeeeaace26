#pragma once

#include "render/scenes/caption.h"
#include "render/scenes/orbit.h"
#include "render/scenes/wheel_view.h"

#include <deque>

namespace pitbench {

/// Up to four tyres standing in a row under soft lights. The lights and the camera keep their places while
/// each tyre turns on its own spot, so that every side of it is well lit.
class StudioScene {
public:
    /// `places` is the most tyres that it will show.
    StudioScene(Canvas& canvas, TextureStore& store, int places = mostExhibits);

    void setExhibits(const std::vector<Exhibit>& exhibits, const Presentation& presentation);

    /// Whether it needs new frames as time passes.
    bool moves() const;
    void advance(double seconds);

    /// Poses the tyres and aims the camera.
    void arrange(const Orbit& orbit);

    /// Of the images in use.
    QStringList problems() const;

    Group group;

private:
    struct Place {
        Place(const Group& scene, TextureStore& store, const WheelMeshes& meshes, int seed);

        WheelView wheel;
        Part shadow;
        Caption caption;
    };

    void stand(Place& place, const Exhibit& exhibit, const QMatrix4x4& spot) const;

    Part backdrop_;
    std::deque<Place> places_;
    std::vector<Exhibit> exhibits_;
    Presentation presentation_;
    double turned_ = 0.0;
    double rolled_ = 0.0;
};

} // namespace pitbench
