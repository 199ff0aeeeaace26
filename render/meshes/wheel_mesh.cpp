#include "render/meshes/wheel_mesh.h"

#include "model/physics/morph_weights.h"

namespace pitbench {
namespace {

using namespace normalised;

/// The wheel is modelled at a usual size, so that its normals suit usual sizes, and then normalised.
constexpr double modelRadius = 0.23;
constexpr double modelWidth = 0.24;

struct Ring {
    double radius;      ///< As a share of the whole.
    double x;           ///< In metres, whatever the width.
    double depth = 0.0; ///< Plus this share of the width.
};

QVector3D onRing(const Ring& ring, double turn, double scale) {
    return point(ring.x + ring.depth * modelWidth, 0, 0) +
           static_cast<float>(ring.radius * scale) * radial(turn);
}

class WheelBuilder {
public:
    /// Rings go from the outside inwards, as seen from the outer face.
    void lathe(const std::vector<Ring>& rings, const QVector4D& finish, int segments = 64) {
        mesh_.addSmoothGrid(static_cast<int>(rings.size()), segments + 1, [&](int row, int column) {
            depths_.push_back(rings[row].depth);
            return Vertex{
                onRing(rings[row], static_cast<double>(column) / segments, modelRadius), {}, finish};
        });
    }

    /// A bevelled bar from the hub to the lip, leaning `splay` of a turn on the way.
    void spoke(double turn, double splay) {
        constexpr int stations = 7;
        struct Corner {
            double across, back;
        };
        constexpr std::array<Corner, 6> section{
            {{-1.0, 0.032}, {-1.0, 0.005}, {-0.6, 0.0}, {0.6, 0.0}, {1.0, 0.005}, {1.0, 0.032}}};
        for (std::size_t face = 0; face + 1 < section.size(); ++face) {
            const QVector4D finish =
                face == 2 ? metal(0.5F, 0.36F) : metal(face % 2 == 1 ? 0.2F : 0.04F, 0.36F);
            mesh_.addSmoothGrid(stations, 2, [&](int row, int column) {
                const double along = static_cast<double>(row) / (stations - 1);
                const double at = turn + splay * (1.25 - 0.25 * along);
                const Corner corner = section[face + 1 - column];
                const double dish = 0.005 + 0.03 * (1.0 - along) * (1.0 - along);
                depths_.push_back(0.0);
                const auto sideways = static_cast<float>(corner.across * std::lerp(0.0115, 0.0075, along));
                return Vertex{onRing({std::lerp(0.2, 0.95, along), dish + corner.back}, at, modelRadius) +
                                  sideways * radial(at + 0.25),
                              {},
                              finish};
            });
        }
    }

    void nut(double turn) {
        mesh_.addEllipsoid(onRing({0.215, 0.026}, turn, modelRadius), point(0.01, 0.0075, 0.0075),
                           metal(0.75F, 0.25F), 8);
        depths_.resize(mesh_.vertices.size());
    }

    Mesh normalise() {
        mesh_.morphs.resize(2);
        for (std::size_t i = 0; i < depths_.size(); ++i) {
            QVector3D& position = mesh_.vertices[i].position;
            const QVector3D outward = position * point(0, 1 / modelRadius, 1 / modelRadius);
            position = point(position.x() + depths_[i] * (1.0 - modelWidth), 0, 0) +
                       static_cast<float>(lipRadius) * outward;
            mesh_.morphs[0].positions.push_back(static_cast<float>(lipTravel) * outward);
            mesh_.morphs[1].positions.push_back(point(-barrelTravel * depths_[i], 0, 0));
        }
        return std::move(mesh_);
    }

private:
    Mesh mesh_;
    std::vector<double> depths_;
};

} // namespace

Mesh wheelMesh() {
    WheelBuilder wheel;
    wheel.lathe({{1.0, -0.004, 1.0}, {1.0, 0.006}}, metal(0.3F, 0.4F));
    wheel.lathe({{1.0, 0.006}, {0.995, 0.002}, {0.98, 0.0}, {0.955, 0.001}, {0.94, 0.006}, {0.93, 0.016}},
                metal(0.5F, 0.3F), 96);
    wheel.lathe({{0.93, 0.016}, {0.9, 0.01, 0.15}, {0.89, 0.0, 0.85}, {0.94, -0.004, 1.0}},
                paint(0.008F, 0.008F, 0.009F, 0.95F));
    wheel.lathe({{0.94, -0.004, 1.0}, {0.97, 0.0, 1.0}, {1.0, -0.004, 1.0}}, metal(0.5F, 0.35F));
    wheel.lathe({{0.33, 0.07}, {0.32, 0.034}, {0.295, 0.027}, {0.15, 0.029}}, metal(0.12F, 0.36F), 40);
    wheel.lathe({{0.15, 0.029}, {0.145, 0.019}, {0.125, 0.016}}, metal(0.8F, 0.25F), 32);
    wheel.lathe({{0.125, 0.016}, {0.07, 0.0135}, {0.0, 0.013}}, paint(0.42F, 0.05F, 0.008F, 0.3F), 32);
    for (int pair = 0; pair < 5; ++pair) {
        wheel.spoke(pair / 5.0, -0.032);
        wheel.spoke(pair / 5.0, 0.032);
        wheel.nut((pair + 0.5) / 5.0);
    }
    return wheel.normalise();
}

Mesh blurDiscMesh() {
    constexpr int segments = 40;
    Mesh mesh;
    mesh.morphs.resize(1);
    mesh.addGrid(2, segments + 1, [&](int row, int column) {
        const float share = row == 0 ? 0.95F : 0.0F;
        const QVector3D outward = share * radial(static_cast<double>(column) / segments);
        mesh.morphs[0].positions.push_back(static_cast<float>(lipTravel) * outward);
        return Vertex{point(0.003, 0, 0) + static_cast<float>(lipRadius) * outward,
                      point(-1, 0, 0) - 0.2F * outward,
                      {share, 0, 0, 0}};
    });
    return mesh;
}

Mesh brakeMesh() {
    Mesh mesh;
    const auto sweep = [&](const std::vector<Ring>& rings, double from, double to, int segments,
                           const QVector4D& finish) {
        mesh.addSmoothGrid(static_cast<int>(rings.size()), segments + 1, [&](int row, int column) {
            return Vertex{
                onRing(rings[row], std::lerp(from, to, static_cast<double>(column) / segments), 1.0),
                {},
                finish};
        });
    };
    sweep({{0.0, 0.1}, {1.0, 0.1}}, 0, 1, 40, metal(0.1F, 0.6F));
    sweep({{1.0, 0.1}, {1.0, 0.072}}, 0, 1, 40, metal(0.05F, 0.6F));
    sweep({{1.0, 0.072}, {0.58, 0.07}}, 0, 1, 40, metal(0.1F, 0.5F));
    sweep({{0.58, 0.07}, {0.55, 0.062}, {0.0, 0.062}}, 0, 1, 40, metal(0.03F, 0.6F));

    constexpr int stations = 14;
    mesh.addSmoothGrid(7, stations + 1, [&](int row, int column) {
        constexpr std::array<Ring, 7> section{{{1.1, 0.11},
                                               {1.12, 0.066},
                                               {1.08, 0.054},
                                               {0.9, 0.051},
                                               {0.72, 0.054},
                                               {0.68, 0.066},
                                               {0.68, 0.08}}};
        const double along = 2.0 * column / stations - 1.0;
        const double fullness = std::sqrt(1.0 - std::pow(along, 8));
        const Ring ring{std::lerp(0.92, section[row].radius, fullness),
                        std::lerp(0.073, section[row].x, fullness)};
        return Vertex{onRing(ring, 0.06 + 0.11 * along, 1.0), {}, paint(0.3F, 0.022F, 0.005F, 0.3F)};
    });
    return mesh;
}

} // namespace pitbench
