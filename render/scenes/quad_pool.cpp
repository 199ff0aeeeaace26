#include "render/scenes/quad_pool.h"

namespace pitbench {
namespace {

Mesh emptyQuads(int count) {
    Mesh mesh;
    for (int quad = 0; quad < count; ++quad) {
        mesh.addGrid(2, 2, [](int, int) { return Vertex{}; });
    }
    return mesh;
}

} // namespace

QuadPool::QuadPool(const Group& scene, const Shading& shading, int capacity)
    : Part(scene, shading, emptyQuads(capacity)), vertices_(std::size_t{4} * capacity) {}

void QuadPool::add(const std::array<Vertex, 4>& corners) {
    std::ranges::copy(corners, &vertices_[next_]);
    next_ = (next_ + corners.size()) % vertices_.size();
    empty_ = false;
    changed_ = true;
}

void QuadPool::clear() {
    if (!std::exchange(empty_, true)) {
        std::ranges::fill(vertices_, Vertex{});
        changed_ = true;
    }
}

void QuadPool::flush() {
    if (std::exchange(changed_, false)) {
        setVertices(vertices_);
        setVisible(!empty_);
    }
}

} // namespace pitbench
