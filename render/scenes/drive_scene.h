#pragma once

#include "render/camera.h"
#include "render/scenes/car_view.h"
#include "render/scenes/orbit.h"
#include "render/scenes/particles.h"
#include "render/scenes/skid_marks.h"

namespace pitbench {

/// The car on its course. The car stays at the origin and the world moves, so floats stay precise.
class DriveScene {
public:
    DriveScene(Canvas& canvas, TextureStore& store);

    /// `lead` is the simulated time that has passed since the state, which smooths motion between ticks.
    void show(const std::shared_ptr<const Parameters>& parameters, const State& s, double lead, bool running);

    /// These two change nothing until the next show().
    void leave(const Parameters& p, const Trace& trace);
    void clearTraces();

    void setSeeThrough(bool on) { car_.setSeeThrough(on); }
    void aim(Camera camera, const Orbit& orbit) const;

    /// Of the images in use.
    QStringList problems() const;

    Group group;

private:
    void build(const std::shared_ptr<const Parameters>& parameters);
    void placeWorld(const State& s, double lead);
    void followCar(const State& s, double lead);
    View levelView(Camera camera, const Orbit& orbit) const;
    View view(Camera camera, const Orbit& orbit) const;

    CarView car_;
    Part sky_;
    Part road_;
    Part verge_;
    Part markings_;
    Part land_;
    Part openAsphalt_;
    Part trees_;
    Part roadside_;
    Part station_;
    Texture treeMap_;
    std::deque<SkidMarks> marks_;
    Particles particles_;

    std::shared_ptr<const Parameters> parameters_;
    Vec3 position_; ///< Of the scene's origin, in the world.
    int node_ = 0;
    Vec3 up_{0.0, 0.0, 1.0};
    Vec3 chaseUp_{0.0, 0.0, 1.0};
    double lift_ = 0.0; ///< Of a car in the air.
    double yaw_ = 0.0;
    double chaseYaw_ = 0.0;
    double time_ = 0.0;
    double sinceBlowout_ = HUGE_VAL;
    long blown_ = 0;
};

} // namespace pitbench
