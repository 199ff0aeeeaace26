#include "render/meshes/course_mesh.h"

#include "render/maps/tree_map.h"

#include <random>
#include <ranges>
#include <unordered_set>

namespace pitbench {
namespace {

/// `side` is 1 on the left and −1 on the right.
double edgeOffset(const Course& course, int node, double side) {
    const Widths& widths = course.widths[course.centre.wrapped(node)];
    return side > 0.0 ? widths.left : -widths.right;
}

double lineOffset(const Course& course, int node) {
    return cross(course.centre[node].tangent, course.line[node].position - course.centre[node].position);
}

/// Kerbs lie where the racing line comes to the edge in or near a bend.
double kerbShare(const Course& course, int node, double side) {
    const auto anyNear = [node](const auto& holds) {
        return std::ranges::any_of(std::views::iota(-5, 6), [&](int step) { return holds(node + 2 * step); });
    };
    const auto bends = [&](int near) { return std::abs(course.line[near].curvature) > 1.0 / 300.0; };
    const auto atEdge = [&](int near) {
        return std::abs(edgeOffset(course, near, side) - lineOffset(course, near)) < course.clearance + 0.4;
    };
    const bool atLayBy = side == course.layBy.side && std::abs(course.pastLayBy(node)) < course.layBy.reach;
    return !atLayBy && anyNear(bends) && anyNear(atEdge) ? 1.0 : 0.0;
}

/// The squares of a coarse grid that the track or its run-off touches.
class Occupancy {
public:
    explicit Occupancy(const Course& course) {
        for (int node = 0; node < course.centre.size(); node += 2) {
            const double from = edgeOffset(course, node, -1) - runOff;
            const int steps =
                static_cast<int>((edgeOffset(course, node, 1) + runOff - from) / (square / 2)) + 1;
            for (int step = 0; step <= steps; ++step) {
                taken_.insert(squareOf(beside(course, node, from + step * square / 2)));
            }
        }
    }

    bool isFree(const QVector3D& at) const {
        return std::ranges::none_of(std::array<std::int64_t, 5>{0, 1, -1, rowLength, -rowLength},
                                    [&](std::int64_t next) { return taken_.contains(squareOf(at) + next); });
    }

private:
    static constexpr double square = 8.0;
    static constexpr double runOff = 6.0;
    static constexpr std::int64_t rowLength = 1 << 20;

    static std::int64_t squareOf(const QVector3D& at) {
        return std::llround(at.x() / square) + rowLength * std::llround(at.y() / square);
    }

    std::unordered_set<std::int64_t> taken_;
};

/// Nodes close enough together to follow the bends, and the starts and ends of kerbs.
std::vector<int> roadRows(const Course& course) {
    constexpr double longest = 30.0; // m
    constexpr double mostTurn = 0.04;
    std::vector<double> kerbs(course.centre.size() + 1);
    for (int node = 0; node < std::ssize(kerbs); ++node) {
        kerbs[node] = kerbShare(course, node, -1) + 2.0 * kerbShare(course, node, 1);
    }
    std::vector<int> rows{0};
    for (int node = 1; node < course.centre.size(); ++node) {
        const int last = rows.back();
        const auto widened = [&](double side) {
            return std::abs(edgeOffset(course, node, side) - edgeOffset(course, last, side)) > 0.3;
        };
        if ((node - last) * course.spacing > longest ||
            std::abs(cross(course.centre[last].tangent, course.centre[node + 1].tangent)) > mostTurn ||
            widened(-1) || widened(1) || kerbs[node - 1] != kerbs[node + 1]) {
            rows.push_back(node);
        }
    }
    rows.push_back(course.centre.size());
    return rows;
}

} // namespace

QVector3D beside(const Course& course, int node, double offset, double height) {
    const Vec2 at = course.centre[node].position + offset * leftOf(course.centre[node].tangent) -
                    course.centre[0].position;
    return point(at.x, at.y, height);
}

Mesh roadMesh(const Course& course) {
    const std::vector<int> rows = roadRows(course);
    Mesh mesh;
    mesh.addGrid(static_cast<int>(rows.size()), 2, [&](int row, int column) {
        const double side = column == 0 ? -1.0 : 1.0;
        const double offset = edgeOffset(course, rows[row], side) - 0.25 * side;
        return Vertex{beside(course, rows[row], offset, -1),
                      {},
                      QVector4D(offset - lineOffset(course, rows[row]), 0, 0, 0)};
    });
    return mesh;
}

/// It is on a lower layer than the road, which covers it where the track crosses itself.
Mesh vergeMesh(const Course& course) {
    const std::vector<int> rows = roadRows(course);
    Mesh mesh;
    for (const double side : {-1.0, 1.0}) {
        mesh.addGrid(static_cast<int>(rows.size()), 2, [&](int row, int column) {
            const int node = rows[row];
            const double outside = (column == 0) == (side > 0.0) ? -0.4 : 2.6;
            return Vertex{beside(course, node, edgeOffset(course, node, side) + side * outside, -2),
                          {},
                          QVector4D(point(outside, node * course.spacing, kerbShare(course, node, side)))};
        });
    }
    return mesh;
}

Mesh markingsMesh(const Course& course) {
    // Between two nodes, so that a marking can start anywhere.
    const auto at = [&](double distance, double offset) {
        const double node = std::floor(distance / course.spacing);
        const QVector3D before = beside(course, course.centre.wrapped(static_cast<int>(node)), offset);
        return before +
               static_cast<float>(distance / course.spacing - node) *
                   (beside(course, course.centre.wrapped(static_cast<int>(node) + 1), offset) - before);
    };
    Mesh mesh;
    mesh.addGrid(2, 2, [&](int row, int column) {
        const double side = column == 0 ? -1.0 : 1.0;
        const double along = 0.25 + 1.5 * row;
        const double offset = edgeOffset(course, 0, side) - 0.2 * side;
        return Vertex{at(along, offset), {}, QVector4D(along, offset, 0, 0)};
    });
    const LayBy& bay = course.layBy;
    const double halfWidth = 0.5 * (bay.outer - bay.inner);
    constexpr int pieces = 12;
    mesh.addGrid(pieces + 1, 2, [&](int row, int column) {
        const double along = bay.halfLength * (2.0 * row / pieces - 1.0);
        return Vertex{at(bay.node * course.spacing + along, bay.side * (column == 0 ? bay.inner : bay.outer)),
                      {},
                      QVector4D(along, (2 * column - 1) * halfWidth, bay.halfLength, halfWidth)};
    });
    return mesh;
}

Mesh fieldMesh() {
    constexpr int segments = 8;
    constexpr std::array radii{0.0F, 40.0F, 600.0F, 12000.0F}; // one huge triangle would blur the near ground
    Mesh mesh;
    mesh.addGrid(radii.size(), segments + 1, [&](int row, int column) {
        const QVector3D out = radii[row] * radial(static_cast<double>(column) / segments);
        return Vertex{{out.y(), out.z(), -2.6F}};
    });
    return mesh;
}

Mesh treeMesh(const Course& course) {
    constexpr int mostTrees = 900;
    Mesh mesh;
    const Occupancy occupancy(course);
    std::minstd_rand generator(static_cast<unsigned>(course.centre.size()));
    const auto random = [&] { return static_cast<float>(generator() % 1000) / 1000.0F; };
    const QVector3D station =
        beside(course, course.layBy.node, course.layBy.side * (course.layBy.outer + 5.0));
    const int stride = std::max(2, course.centre.size() / mostTrees);
    for (int node = 0; node < course.centre.size(); node += stride) {
        // Sides change in runs, so that the trees stand in woods.
        const double side = std::sin(node * 0.023) + 1.2 * (random() - 0.5) > 0.0 ? 1.0 : -1.0;
        const QVector3D foot =
            beside(course, node, edgeOffset(course, node, side) + side * (20.0 + 70.0 * random() * random()));
        const float height = 8.0F + 8.0F * random();
        const auto kind = static_cast<float>(generator() % treeKinds);
        if (occupancy.isFree(foot) && foot.distanceToPoint(station) > 26.0F) {
            mesh.addGrid(2, 2, [&](int row, int column) {
                return Vertex{foot, {}, QVector4D(point(row, column, height), kind)};
            });
        }
    }
    return mesh;
}

Mesh gantryMesh(const Course& course) {
    const QVector3D left = beside(course, 2, edgeOffset(course, 2, 1) + 3.0);
    const QVector3D right = beside(course, 2, edgeOffset(course, 2, -1) - 3.0);
    const QVector3D across = (left - right).normalized();
    const QVector3D up(0, 0, 1);
    const QVector3D along = QVector3D::crossProduct(across, up);
    Mesh mesh;
    for (const QVector3D& foot : {left, right}) {
        mesh.addBox(foot + 3.4F * up, 0.25F * along, 0.25F * across, 3.4F * up,
                    paint(0.3F, 0.31F, 0.33F, 0.6F));
    }
    mesh.addBox(0.5F * (left + right) + 6.3F * up, 0.3F * along, 0.5F * (left - right), 0.55F * up,
                paint(0.02F, 0.022F, 0.028F, 0.6F));
    mesh.addBox(0.5F * (left + right) + 5.7F * up, 0.32F * along, 0.5F * (left - right), 0.08F * up,
                paint(0.8F, 0.16F, 0.03F, 0.6F));
    return mesh;
}

} // namespace pitbench
