#pragma once

#include "model/analysis/trace.h"
#include "render/scenes/quad_pool.h"

#include <optional>
#include <random>

namespace pitbench {

/// Smoke, spray, dust, sparks and rain. Each particle is written once; its shader works out where it has got
/// to.
class Particles {
public:
    explicit Particles(const Group& scene);

    /// `origin` is the point of the ground that the scene's meshes are relative to.
    void shed(const Trace& trace, Vec2 origin, const Parameters& p);
    void clear();

    /// `world` moves that origin into place, and the car is travelling at `velocity`.
    void show(const QMatrix4x4& world, double time, Vec2 velocity, bool isRaining);

private:
    enum class Cloud { Smoke, Spray, Dust, Snow };

    struct Owed {
        double puffs = 0.0;
        double sparks = 0.0;
        bool blown = false;
    };

    void puff(const Trace& trace, const Scuff& scuff, Vec2 at, Cloud cloud, double density);
    void spark(const Trace& trace, const Scuff& scuff, Vec2 at, double width);
    float random() { return static_cast<float>(generator_() % 1024) / 1023.0F; }
    QVector3D scatter() { return {2.0F * random() - 1.0F, 2.0F * random() - 1.0F, random()}; }

    QuadPool clouds_;
    QuadPool sparks_;
    QuadPool rain_;
    std::array<Owed, wheelCount> owed_;
    std::minstd_rand generator_;
    std::optional<double> time_;
    double lastPuff_ = 0.0;
    double lastSpark_ = 0.0;
};

} // namespace pitbench
