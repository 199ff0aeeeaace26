#include "render/meshes/tyre_mesh.h"

#include "model/physics/morph_weights.h"

namespace pitbench {
namespace {

using namespace normalised;

constexpr int slotCount = 5;
constexpr int finelyDivided = 64; // with fewer segments, the profile keeps only its main points

struct ProfilePoint {
    double height; ///< 0 at the bead and 1 at the tread.
    double x;
    double v = 0.0; ///< In the maps.
};

/// Along the axle and away from it.
struct Offset {
    double x = 0.0;
    double r = 0.0;
};

/// From the outer bead to the inner.
std::vector<ProfilePoint> profile() {
    constexpr double shoulder = 0.85; // the maps' tread starts at this height
    std::vector<ProfilePoint> points{
        {0.0, 0.045},      {0.05, 0.036},  {0.09, 0.022},                                 // bead
        {0.125, 0.006},    {0.15, 0.002},  {0.18, 0.004},  {0.215, 0.013},                // rim guard
        {0.27, 0.012},     {0.38, 0.0035}, {0.5, 0.0},     {0.62, 0.003},  {0.74, 0.012}, // sidewall
        {shoulder, 0.028}, {0.9, 0.04},    {0.935, 0.056}, {0.958, 0.078}, {0.973, 0.11}, // shoulder
        {0.985, 0.17},     {0.995, 0.3},   {1.0, 0.5}};                                   // crown
    // The tread is laid on by length, on a tyre whose sidewall is two fifths of its width.
    double fromCrown = 0.0;
    for (auto i = std::ssize(points) - 2; points[i].height >= shoulder; --i) {
        fromCrown +=
            std::hypot(0.4 * (points[i + 1].height - points[i].height), points[i + 1].x - points[i].x);
        points[i].v = fromCrown;
    }
    for (ProfilePoint& p : points) {
        p.v = p.height >= shoulder ? 0.5 + 0.25 * p.v / fromCrown : 1.0 - 0.25 * p.height / shoulder;
    }
    for (auto i = std::ssize(points) - 2; i >= 0; --i) {
        points.push_back({points[i].height, 1.0 - points[i].x, 1.0 - points[i].v});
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
    std::vector<ProfilePoint> points = profile();
    if (segments < finelyDivided) {
        std::erase_if(points, [](const ProfilePoint& p) {
            return std::ranges::count(std::array{0.0, 0.15, 0.5, 0.85, 0.935, 0.985, 1.0}, p.height) == 0;
        });
    }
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
                      QVector4D(point(turn, points[column].v, points[column].height), points[column].x)};
    });
    return mesh;
}

Mesh partOf(Mesh tyre, TyrePart part) {
    std::vector<std::uint32_t> kept;
    for (std::size_t i = 0; i < tyre.indices.size(); i += 3) {
        const auto corners = std::span(tyre.indices).subspan(i, 3);
        const bool onTread = std::ranges::all_of(corners, [&](std::uint32_t index) {
            return std::abs(tyre.vertices[index].data.y() - 0.5F) < 0.2501F;
        });
        if (onTread == (part == TyrePart::Tread)) {
            kept.insert(kept.end(), corners.begin(), corners.end());
        }
    }
    tyre.indices = std::move(kept);
    return tyre;
}

} // namespace pitbench
