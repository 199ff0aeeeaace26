#pragma once

#include "render/engine/part.h"

namespace pitbench {

/// A fixed number of quads in one part. When it is full, each new quad replaces the oldest.
class QuadPool : public Part {
public:
    QuadPool(const Group& scene, const Shading& shading, int capacity);

    /// Corners are in the order of Mesh::addGrid.
    void add(const std::array<Vertex, 4>& corners);

    /// For a particle, which its vertex shader opens out.
    void addParticle(const Vertex& centre) { add({centre, centre, centre, centre}); }

    void clear();

    /// Sends what was added to the graphics device.
    void flush();

private:
    std::vector<Vertex> vertices_;
    std::size_t next_ = 0;
    bool empty_ = true;
    bool changed_ = true;
};

} // namespace pitbench
