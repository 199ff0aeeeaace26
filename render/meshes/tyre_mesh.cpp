#include "render/meshes/tyre_mesh.h"

#include "model/physics/morph_weights.h"

namespace pitbench {
namespace {

using namespace normalised;

constexpr int slotCount = 5;

struct ProfilePoint {
    double height; ///< 0 at the bead and 1 at the tread.
    double x;
};

/// Along the axle and away from it.
struct Offset {
    double x = 0.0;
    double r = 0.0;
};

std::vector<ProfilePoint> profile() {
    std::vector<ProfilePoint> points{{0.0, 0.05},   {0.05, 0.03},  {0.11, 0.016}, {0.16, 0.012},
                                     {0.21, 0.012}, {0.33, 0.004}, {0.5, 0.0},    {0.66, 0.004},
                                     {0.78, 0.014}, {0.87, 0.032}, {0.93, 0.058}, {0.968, 0.095},
                                     {0.986, 0.15}, {0.996, 0.28}, {1.0, 0.5}};
    for (auto i = std::ssize(points) - 2; i >= 0; --i) {
        points.push_back({points[i].height, 1.0 - points[i].x});
    }
    return points;
}

/// Slot −1 is the mesh itself.
Offset offsetOf(const ProfilePoint& p, int slot) {
    const double inner = std::clamp(2.0 * p.x - 0.5, 0.0, 1.0);
    switch (slot) {
    case 0:
        return {0.0, treadTravel * p.height};
    case 1:
        return {0.0, beadTravel * (1.0 - p.height)};
    case 2:
        return {(2.0 * inner - 1.0) * bulgeTravel * 4.0 * p.height * (1.0 - p.height),
                -squashTravel * p.height};
    case 3:
        return {(1.0 - inner) * bulgeTravel * p.height, 0.0};
    case 4:
        return {inner * bulgeTravel * p.height, 0.0};
    default:
        return {p.x, std::lerp(beadRadius, treadRadius, p.height)};
    }
}

} // namespace

Mesh tyreMesh(int segments) {
    const std::vector<ProfilePoint> points = profile();
    const int count = static_cast<int>(points.size());
    Mesh mesh;
    mesh.morphs.resize(slotCount);
    mesh.addGrid(segments + 1, count, [&](int row, int column) {
        const double turn = static_cast<double>(row) / segments;
        const auto inSpace = [out = radial(turn)](double x, double r) {
            return point(x, 0, 0) + static_cast<float>(r) * out;
        };
        // The normal is the profile's tangent turned a right angle. Left at that length it is linear in the
        // weights, so morphing it is exact.
        const auto shapeOf = [&](int slot) {
            const Offset here = offsetOf(points[column], slot);
            const Offset before = offsetOf(points[std::max(column - 1, 0)], slot);
            const Offset after = offsetOf(points[std::min(column + 1, count - 1)], slot);
            return std::pair(inSpace(here.x, here.r), inSpace(before.r - after.r, after.x - before.x));
        };
        for (int slot = 0; slot < slotCount; ++slot) {
            mesh.morphs[slot].positions.push_back(shapeOf(slot).first);
            mesh.morphs[slot].normals.push_back(shapeOf(slot).second);
        }
        return Vertex{shapeOf(-1).first, shapeOf(-1).second,
                      QVector4D(point(turn, points[column].height, points[column].x), 0)};
    });
    return mesh;
}

} // namespace pitbench
