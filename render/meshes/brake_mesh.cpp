#include "render/meshes/brake_mesh.h"

#include <cmath>
#include <numbers>

namespace pitbench {
namespace {

struct RotorRing {
    double radius;
    double x;
};

QVector3D onRing(const RotorRing& ring, double turn) {
    return point(ring.x, 0, 0) + static_cast<float>(ring.radius) * radial(turn);
}

} // namespace

Mesh rotorMesh(double detail) {
    const int segments = static_cast<int>(12 + 36 * detail);
    Mesh mesh;
    const auto lathe = [&](const std::vector<RotorRing>& rings, const QVector4D& finish) {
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

Mesh caliperMesh(double detail) {
    Mesh mesh;
    // A bar along the rotor's edge, rounded off at both ends.
    const auto sweep = [&](const std::vector<RotorRing>& section, const RotorRing& core, double from,
                           double to, const QVector4D& finish) {
        const int stations = static_cast<int>(16 * detail) + 1;
        mesh.addSmoothGrid(static_cast<int>(section.size()), stations + 1, [&](int row, int column) {
            const double along = std::sin(std::numbers::pi * (static_cast<double>(column) / stations - 0.5));
            const double fullness = std::pow(1.0 - std::pow(std::abs(along), 40.0), 0.3);
            const double taper =
                0.2 * std::pow(along, 4.0) * std::max(core.radius - section[row].radius, 0.0);
            const RotorRing ring{std::lerp(core.radius, section[row].radius + taper, fullness),
                                 std::lerp(core.x, section[row].x, fullness)};
            return Vertex{onRing(ring, std::lerp(from, to, 0.5 + 0.5 * along)), {}, finish};
        });
    };
    const QVector4D red = paint(0.27F, 0.012F, 0.007F, 0.3F);
    sweep({{0.72, 0.12},
           {1.09, 0.12},
           {1.1, 0.11},
           {1.1, 0.066},
           {1.085, 0.061},
           {1.07, 0.0605},
           {0.76, 0.0605},
           {0.745, 0.061},
           {0.73, 0.066},
           {0.73, 0.08}},
          {0.98, 0.086}, -0.108, 0.108, red);
    sweep({{1.0, 0.062},
           {0.985, 0.054},
           {0.97, 0.053},
           {0.72, 0.053},
           {0.705, 0.054},
           {0.69, 0.06},
           {0.69, 0.08}},
          {0.87, 0.064}, -0.078, 0.078, red);
    sweep({{1.106, 0.1}, {1.106, 0.072}}, {1.1, 0.086}, -0.05, 0.05, paint(0.01F, 0.01F, 0.01F, 0.8F));
    for (const double turn : {-0.092, -0.03, 0.03, 0.092}) {
        mesh.addEllipsoid(onRing({1.035, 0.0605}, turn), point(0.003, 0.03, 0.03), metal(0.3F, 0.35F),
                          detail < 0.5 ? 3 : 8);
    }
    return mesh;
}

} // namespace pitbench
