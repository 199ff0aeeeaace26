#include "render/meshes/course_mesh.h"

#include <random>
#include <set>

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
    double closest = HUGE_VAL;
    double bend = 0.0;
    for (int near = node - 10; near <= node + 10; near += 2) {
        closest = std::min(closest, std::abs(edgeOffset(course, near, side) - lineOffset(course, near)));
        bend = std::max(bend, std::abs(course.line[near].curvature));
    }
    const bool atLayBy = side == course.layBy.side && std::abs(course.pastLayBy(node)) < course.layBy.reach;
    return !atLayBy && closest < course.clearance + 0.4 && bend > 1.0 / 300.0 ? 1.0 : 0.0;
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
                const auto [x, y] = squareOf(beside(course, node, from + step * square / 2));
                taken_.insert({{x, y}, {x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
            }
        }
    }

    bool isFree(const QVector3D& at) const { return !taken_.contains(squareOf(at)); }

private:
    static constexpr double square = 8.0;
    static constexpr double runOff = 6.0;

    static std::pair<long, long> squareOf(const QVector3D& at) {
        return {std::lround(at.x() / square), std::lround(at.y() / square)};
    }

    std::set<std::pair<long, long>> taken_;
};

void addTree(Mesh& mesh, const QVector3D& foot, const std::function<float()>& random) {
    const float height = 8.0F + 8.0F * random();
    const float shade = 0.6F + 0.7F * random();
    const QVector4D leaves = paint((0.022F + 0.025F * random()) * shade, 0.07F * shade, 0.018F * shade, 1.0F);
    constexpr std::array<std::pair<float, float>, 9> outline{{{1.0F, 0.0F},
                                                              {0.7F, 0.13F},
                                                              {0.71F, 0.06F},
                                                              {0.42F, 0.2F},
                                                              {0.43F, 0.1F},
                                                              {0.13F, 0.27F},
                                                              {0.14F, 0.025F},
                                                              {0.13F, 0.025F},
                                                              {0.0F, 0.03F}}};
    const float phase = random();
    mesh.addGrid(outline.size(), 6, [&](int row, int column) {
        const QVector3D round = radial(column / 5.0 + phase);
        const QVector3D out(round.y(), round.z(), 0);
        const auto [up, reach] = outline[row];
        const float light = row % 2 == 0 && row > 0 ? 0.35F : 1.0F;
        return Vertex{
            foot + height * (reach * out + QVector3D(0, 0, up)), (out + QVector3D(0, 0, 0.8F)).normalized(),
            row > 6 ? paint(0.035F, 0.022F, 0.014F, 1.0F) : leaves * QVector4D(light, light, light, 1)};
    });
}

void addGantry(Mesh& mesh, const Course& course) {
    const QVector3D left = beside(course, 2, edgeOffset(course, 2, 1) + 3.0);
    const QVector3D right = beside(course, 2, edgeOffset(course, 2, -1) - 3.0);
    const QVector3D across = (left - right).normalized();
    const QVector3D up(0, 0, 1);
    const QVector3D along = QVector3D::crossProduct(across, up);
    for (const QVector3D& foot : {left, right}) {
        mesh.addBox(foot + 3.4F * up, 0.25F * along, 0.25F * across, 3.4F * up,
                    paint(0.3F, 0.31F, 0.33F, 0.6F));
    }
    mesh.addBox(0.5F * (left + right) + 6.3F * up, 0.3F * along, 0.5F * (left - right), 0.55F * up,
                paint(0.02F, 0.022F, 0.028F, 0.6F));
    mesh.addBox(0.5F * (left + right) + 5.7F * up, 0.32F * along, 0.5F * (left - right), 0.08F * up,
                paint(0.8F, 0.16F, 0.03F, 0.6F));
}

} // namespace

QVector3D beside(const Course& course, int node, double offset, double height) {
    const Vec2 at = course.centre[node].position + offset * leftOf(course.centre[node].tangent) -
                    course.centre[0].position;
    return point(at.x, at.y, height);
}

Mesh roadMesh(const Course& course) {
    Mesh mesh;
    const int rows = course.centre.size() + 1;
    const auto data = [&](double outside, int node, double third, double offset) {
        return QVector4D(point(outside, node * course.spacing, third), static_cast<float>(offset));
    };
    // Edges are on a lower layer, so that where the track crosses itself the asphalt covers them.
    for (const double side : {-1.0, 1.0}) {
        mesh.addGrid(rows, 2, [&](int node, int column) {
            const double outside = (column == 0) == (side > 0.0) ? -1.0 : 2.6;
            const double offset = edgeOffset(course, node, side) + side * outside;
            return Vertex{beside(course, node, offset, -2),
                          {},
                          data(outside, node, kerbShare(course, node, side), offset)};
        });
    }
    mesh.addGrid(rows, 2, [&](int node, int column) {
        const double side = column == 0 ? -1.0 : 1.0;
        const double offset = edgeOffset(course, node, side) - 0.7 * side;
        return Vertex{beside(course, node, offset, -1),
                      {},
                      data(-9.0, node, offset - lineOffset(course, node), offset)};
    });
    return mesh;
}

Mesh sceneryMesh(const Course& course) {
    constexpr int mostTrees = 700;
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
            beside(course, node, edgeOffset(course, node, side) + side * (18.0 + 60.0 * random() * random()));
        if (occupancy.isFree(foot) && foot.distanceToPoint(station) > 26.0F) {
            addTree(mesh, foot, random);
        }
    }
    addGantry(mesh, course);
    return mesh;
}

} // namespace pitbench
