#pragma once

#include "model/sim/state.h"
#include "render/meshes/car_mesh.h"
#include "render/scenes/wheel_view.h"

#include <deque>

namespace pitbench {

/// The body, its shadow and its four wheels, with the centre of mass over the origin.
class CarView {
public:
    CarView(const Group& scene, TextureStore& store);

    void fit(const Parameters& p);

    /// `lead` is the simulated time since the state. Wheels blur only while time is running.
    void pose(const Parameters& p, const State& s, double lead, bool running);

    /// Shows the body as glass, with the frame, springs and tank inside it.
    void setSeeThrough(bool on);

    const CarShape& shape() const { return shape_; }
    const QVector3D& hub(int wheel) const { return hubs_[wheel]; }
    const CompoundTextures* textures(int wheel) const { return wheels_[wheel].textures(); }

private:
    void poseWheel(int wheel, const Parameters& p, const State& s, const QMatrix4x4& car, double lead,
                   bool running);

    Part shadow_;
    Part body_;
    Part reflection_;
    Part glassBody_;
    Part chassis_;
    std::deque<WheelView> wheels_;
    CarShape shape_;
    std::array<QVector3D, wheelCount> hubs_;
    bool seeThrough_ = false;
};

} // namespace pitbench
