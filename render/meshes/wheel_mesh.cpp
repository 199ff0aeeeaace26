#include "render/meshes/wheel_mesh.h"

#include "model/physics/find_root.h"
#include "model/physics/morph_weights.h"

#include <numbers>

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

constexpr double hubShare = 0.2;
constexpr double lipShare = 0.985;

constexpr QVector4D machined{0.72F, 0.72F, 0.74F, -0.3F};
constexpr QVector4D gunmetal{0.085F, 0.088F, 0.098F, -0.4F};

/// How far the face lies behind the lip, which is further towards the hub.
double dishAt(double radius) {
    const double in = std::max(1.0 - radius, 0.0);
    return 0.005 + 0.05 * in * in - 0.006 * std::sin(3.6 * in);
}

/// The stretch of the face between two spokes' middles. Turns are at the hub and at the lip.
struct Bay {
    std::array<double, 2> from;
    std::array<double, 2> to;
    double hubMargin;

    static QVector3D at(double radius, double turn) { return static_cast<float>(radius) * radial(turn); }

    /// Round its edge once, for `along` from 0 to 4. Points crowd into the corners.
    QVector3D edge(double along) const {
        const double t = 0.5 - 0.5 * std::cos(std::numbers::pi * std::fmod(along, 1.0));
        const auto between = [t](const QVector3D& a, const QVector3D& b) {
            return a + static_cast<float>(t) * (b - a);
        };
        switch (static_cast<int>(along) % 4) {
        case 0:
            return between(at(hubShare, from[0]), at(lipShare, from[1]));
        case 1:
            return at(lipShare, std::lerp(from[1], to[1], t));
        case 2:
            return between(at(lipShare, to[1]), at(hubShare, to[0]));
        default:
            return at(hubShare, std::lerp(to[0], from[0], t));
        }
    }

    /// How far a point is inside the opening. The smooth minimum gives the corners their fillets.
    double inside(const QVector3D& p) const {
        const double radius = p.length();
        const auto fromSpoke = [&](const std::array<double, 2>& spoke, double side) {
            const QVector3D root = at(hubShare, spoke[0]);
            const QVector3D along = (at(lipShare, spoke[1]) - root).normalized();
            return side * QVector3D::crossProduct(along, p - root).x() - std::lerp(0.05, 0.03, radius);
        };
        constexpr double sharpness = 55.0;
        double total = 0.0;
        for (const double distance :
             {fromSpoke(from, 1), fromSpoke(to, -1), 0.935 - radius, radius - hubMargin}) {
            total += std::exp(-sharpness * distance);
        }
        return -std::log(total) / sharpness;
    }

    /// Where the line from the bay's middle to its edge is this far inside the opening.
    QVector3D outline(double along, double level) const {
        const QVector3D middle = at(0.72, 0.5 * (from[1] + to[1]));
        const auto on = [&, out = edge(along) - middle](double share) {
            return middle + static_cast<float>(share) * out;
        };
        return on(findRoot([&](double share) { return inside(on(share)) - level; }, 0.0, 1.0));
    }
};

class WheelBuilder {
public:
    /// `detail` is 1 for a wheel that fills the view.
    explicit WheelBuilder(double detail) : detail_(detail) {}

    bool isCoarse() const { return detail_ < 0.5; }

    /// Rings go from the outside inwards, as seen from the outer face.
    void lathe(std::vector<Ring> rings, const QVector4D& finish, int fullSegments = 64) {
        const int segments = std::max(static_cast<int>(detail_ * fullSegments), 12);
        if (isCoarse() && rings.size() > 3) {
            rings = {rings.front(), rings[rings.size() / 2], rings.back()};
        }
        mesh_.addSmoothGrid(static_cast<int>(rings.size()), segments + 1, [&](int row, int column) {
            depths_.push_back(rings[row].depth);
            return Vertex{
                onRing(rings[row], static_cast<double>(column) / segments, modelRadius), {}, finish};
        });
    }

    /// The machined face round one opening, its chamfer, and the painted wall behind.
    void opening(const Bay& bay) {
        const int perSide = std::max(static_cast<int>(detail_ * 14), 3);
        const auto strip = [&](const std::vector<std::pair<double, double>>& levels,
                               const QVector4D& finish) {
            mesh_.addSmoothGrid(static_cast<int>(levels.size()), 4 * perSide + 1, [&](int row, int column) {
                const double along = static_cast<double>(column) / perSide;
                const auto [level, back] = levels[row];
                const QVector3D at = level < -0.5 ? bay.edge(along) : bay.outline(along, level);
                depths_.push_back(0.0);
                return Vertex{point(dishAt(at.length()) + back, 0, 0) + static_cast<float>(modelRadius) * at,
                              {},
                              finish};
            });
        };
        strip({{-1.0, 0.0}, {-0.011, 0.0}}, machined);
        if (isCoarse()) {
            strip({{-0.011, 0.0}, {0.008, 0.03}}, gunmetal);
            return;
        }
        strip({{-0.011, 0.0}, {-0.003, 0.002}, {0.002, 0.008}, {0.008, 0.03}, {-0.02, 0.034}}, gunmetal);
    }

    /// Lathes rings about a point on the face, in metres.
    void boss(double radius, double turn, const std::vector<Ring>& rings, const QVector4D& finish,
              int fullSegments) {
        const int segments = isCoarse() ? 5 : fullSegments;
        const QVector3D centre = onRing({radius, dishAt(radius)}, turn, modelRadius);
        mesh_.addSmoothGrid(static_cast<int>(rings.size()), segments + 1, [&](int row, int column) {
            depths_.push_back(0.0);
            return Vertex{
                centre + onRing(rings[row], turn + static_cast<double>(column) / segments, 1.0), {}, finish};
        });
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
    double detail_;
    Mesh mesh_;
    std::vector<double> depths_;
};

} // namespace

Mesh wheelMesh(double detail) {
    WheelBuilder wheel(detail);
    wheel.lathe({{1.0, -0.004, 1.0},
                 {1.0, -0.008, 1.0},
                 {0.962, -0.012, 1.0},
                 {0.962, 0.014},
                 {0.998, 0.01},
                 {1.0, 0.006}},
                metal(0.3F, 0.45F));
    wheel.lathe({{1.0, 0.006}, {0.997, 0.002}, {0.988, 0.0}, {0.972, 0.0}, {0.962, 0.002}, {0.956, 0.007}},
                machined, 128);
    wheel.lathe({{0.96, 0.008}, {0.95, 0.038}, {0.9, 0.016, 0.15}, {0.9, 0.0, 0.85}, {0.94, -0.004, 1.0}},
                gunmetal);
    wheel.lathe({{0.94, -0.004, 1.0}, {0.97, 0.0, 1.0}, {1.0, -0.004, 1.0}}, metal(0.4F, 0.35F));

    const double hub = dishAt(hubShare);
    wheel.lathe({{0.3, 0.07}, {0.3, hub + 0.01}}, gunmetal, 32);
    wheel.lathe({{0.205, hub - 0.0012}, {0.19, hub - 0.0012}, {0.17, hub + 0.002}, {0.15, hub + 0.002}},
                gunmetal, 48);
    wheel.lathe({{0.15, hub + 0.002}, {0.146, hub - 0.005}, {0.13, hub - 0.007}}, metal(0.85F, 0.2F), 48);
    wheel.lathe({{0.13, hub - 0.007}, {0.095, hub - 0.0085}}, paint(0.006F, 0.006F, 0.007F, 0.18F), 48);
    wheel.lathe({{0.095, hub - 0.0085}, {0.072, hub - 0.0092}}, paint(0.5F, 0.085F, 0.01F, 0.25F), 48);
    wheel.lathe({{0.072, hub - 0.0092}, {0.04, hub - 0.0098}, {0.0, hub - 0.01}},
                paint(0.006F, 0.006F, 0.007F, 0.18F), 48);
    for (int pair = 0; pair < 5; ++pair) {
        const auto spoke = [turn = 0.05 + pair / 5.0](double side, double on) {
            return std::array{turn + on + 0.03 * side, turn + on + 0.034 * side};
        };
        wheel.opening({spoke(-1, 0), spoke(1, 0), 0.42});
        wheel.opening({spoke(1, 0), spoke(-1, 0.2), 0.36});
        const double between = 0.15 + pair / 5.0;
        wheel.boss(0.265, between, {{0.0135, 0.002}, {0.013, -0.0036}, {0.0, -0.0036}},
                   paint(0.002F, 0.002F, 0.002F, 0.9F), 16);
        wheel.boss(0.265, between, {{0.009, 0.0}, {0.009, -0.006}, {0.007, -0.008}, {0.0, -0.0085}},
                   metal(0.6F, 0.28F), 6);
    }
    wheel.boss(0.9, 0.15, {{0.005, 0.028}, {0.0042, 0.012}, {0.0048, 0.012}, {0.0048, 0.002}, {0.0, 0.001}},
               paint(0.01F, 0.01F, 0.01F, 0.5F), 8);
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
                      point(-1, 0, 0) - 0.25F * outward};
    });
    return mesh;
}

} // namespace pitbench
