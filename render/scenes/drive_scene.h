#pragma once

#include "model/sim/state.h"
#include "render/camera.h"
#include "render/meshes/car_mesh.h"
#include "render/scenes/camera_rig.h"
#include "render/scenes/wheel_view.h"

namespace pitbench {

/// The car on its course. The car stays at the origin and the world moves, so floats stay precise.
class DriveScene {
public:
    explicit DriveScene(Qt3DCore::QEntity* scene);

    /// `lead` is the simulated time that has passed since the state, which smooths motion between ticks.
    void show(const std::shared_ptr<const Parameters>& parameters, const State& s, double lead);
    View view(Camera camera, const Orbit& orbit) const;

private:
    void build(const std::shared_ptr<const Parameters>& parameters);
    void placeWorld(Vec2 position);
    void placeWheel(int wheel, const State& s, const QMatrix4x4& car, double lead);

    Part backdrop_;
    Part road_;
    Part scenery_;
    Part station_;
    Part shadow_;
    Part body_;
    std::vector<WheelView> wheels_;

    std::shared_ptr<const Parameters> parameters_;
    CarShape shape_;
    std::array<QVector3D, wheelCount> hubs_;
    double yaw_ = 0.0;
    double chaseYaw_ = 0.0;
    double time_ = 0.0;
};

} // namespace pitbench
