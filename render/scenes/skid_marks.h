#pragma once

#include "model/analysis/trace.h"
#include "render/scenes/quad_pool.h"

#include <optional>

namespace pitbench {

struct CompoundTextures;

/// What one wheel leaves on the ground: rubber in its compound's pattern, ruts in grass, or a rim's
/// scratches.
class SkidMarks {
public:
    explicit SkidMarks(const Group& scene);

    /// `origin` is the point of the ground that the scene's meshes are relative to.
    void extend(const Trace& trace, Vec2 origin, const Parameters& p, int wheel);
    void clear();
    void show(const QMatrix4x4& world, const CompoundTextures& textures);

private:
    struct End {
        Vec2 at;
        double angle = 0.0;
        double turns = 0.0; ///< Of the tread that has been printed.
        std::optional<std::array<Vertex, 2>> corners{};
    };

    QuadPool quads_;
    std::optional<End> end_;
};

} // namespace pitbench
