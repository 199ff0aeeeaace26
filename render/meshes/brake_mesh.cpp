#include "render/meshes/brake_mesh.h"

#include <cmath>

namespace pitbench {
namespace {

struct Ring {
    double radius;
    double x;
};

QVector3D onRing(const Ring& ring, double turn) {
    return point(ring.x, 0, 0) + static_cast<float>(ring.radius) * radial(turn);
}

} // namespace

Mesh rotorMesh() {
    constexpr int segments = 48;
    Mesh mesh;
    const auto lathe = [&](const std::vector<Ring>& rings, const QVector4D& finish) {
        mesh.addSmoothGrid(static_cast<int>(rings.size()), segments + 1, [&](int row, int column) {
            return Vertex{onRing(rings[row], static_cast<double>(column) / segments), {}, finish};
        });
    };
    lathe({{0.0, 0.1}, {1.0, 0.1}}, metal(0.3F, 0.5F));
    lathe({{1.0, 0.1}, {1.0, 0.072}}, metal(0.06F, 0.6F));
    lathe({{1.0, 0.072}, {0.6, 0.072}}, metal(0.42F, 0.42F));
    lathe({{0.6, 0.072}, {0.585, 0.067}, {0.45, 0.066}, {0.42, 0.058}, {0.0, 0.058}}, metal(0.05F, 0.5F));
    return mesh;
}

Mesh caliperMesh() {
    constexpr int stations = 28;
    constexpr std::array<Ring, 10> section{{{0.7, 0.122},
                                            {1.08, 0.122},
                                            {1.12, 0.11},
                                            {1.12, 0.066},
                                            {1.09, 0.057},
                                            {1.02, 0.053},
                                            {0.78, 0.051},
                                            {0.72, 0.053},
                                            {0.69, 0.059},
                                            {0.69, 0.08}}};
    Mesh mesh;
    mesh.addSmoothGrid(section.size(), stations + 1, [&](int row, int column) {
        const double along = std::sin(1.5708 * (2.0 * column / stations - 1.0));
        const double fullness = std::pow(1.0 - std::pow(std::abs(along), 14.0), 0.35);
        // It tapers towards its ends, and swells over each piston.
        const double inner =
            section[row].radius < 0.9 ? 0.1 * std::pow(along, 4.0) + 0.012 * std::cos(11.0 * along) : 0.0;
        const double swell = row == 5 || row == 6 ? 0.0012 * std::cos(11.0 * along) : 0.0;
        const Ring ring{std::lerp(0.96, section[row].radius + inner, fullness),
                        std::lerp(0.086, section[row].x - swell + 0.007 * along * along, fullness)};
        return Vertex{onRing(ring, 0.105 * along), {}, paint(0.36F, 0.014F, 0.006F, 0.27F)};
    });
    return mesh;
}

} // namespace pitbench
