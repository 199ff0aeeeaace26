#include "render/meshes/course_mesh.h"

#include "model/sim/course/kerbs.h"
#include "model/sim/course/relief.h"

namespace pitbench {
namespace {

const Segment& segmentAt(const Course& course, int node) {
    return course.segments[course.centre.wrapped(node)];
}

QVector3D upAt(const Course& course, int node) {
    return point(roadAt(course, {course.centre.wrapped(node)}).normal);
}

bool hasKerb(const Course& course, int node, double side) {
    return side > 0.0 ? segmentAt(course, node).leftKerb : segmentAt(course, node).rightKerb;
}

/// Whether one flat quad from `last` to the node after this would stray from the road by about a centimetre.
bool strays(const Course& course, int last, int node) {
    constexpr double longest = 12.0; // m: the land's triangles then have the verges for edges
    const double length = (node + 1 - last) * course.spacing;
    const CrossSection from = course.crossSectionAt({last});
    const CrossSection to = course.crossSectionAt({course.centre.wrapped(node + 1)});
    const auto widened = [&](double side) {
        return std::abs(course.edgeOffset(node + 1, side) - course.edgeOffset(last, side)) > 0.3;
    };
    return length > longest ||
           std::abs(cross(course.centre[last].tangent, course.centre[node + 1].tangent)) > 0.05 ||
           widened(-1) || widened(1) || std::abs(to.grade - from.grade) * length > 0.08 ||
           std::abs(to.crossSlope - from.crossSlope) > 0.006;
}

/// Calls `add` with each run of rows along which the segments are alike, so that surfaces change at a line.
template <class Add>
void forEachRun(const Course& course, const std::vector<int>& rows, const Add& add) {
    for (std::size_t first = 0, last = 1; last < rows.size(); ++last) {
        if (last + 1 == rows.size() || segmentAt(course, rows[last]) != segmentAt(course, rows[first])) {
            add(std::span(rows).subspan(first, last - first + 1), segmentAt(course, rows[first]));
            first = last;
        }
    }
}

} // namespace

std::vector<int> roadRows(const Course& course) {
    const int end = course.centre.size() - (course.centre.isClosed() ? 0 : 1);
    std::vector<int> rows{0};
    for (int node = 1; node < end; ++node) {
        if (strays(course, rows.back(), node) || course.segments[node] != course.segments[node - 1]) {
            rows.push_back(node);
        }
    }
    rows.push_back(end);
    return rows;
}

QVector3D beside(const Course& course, int node, double offset) {
    const Vec2 at = course.centre[node].position + offset * leftOf(course.centre[node].tangent) -
                    course.centre[0].position;
    return point(at.x, at.y, course.crossSectionAt({course.centre.wrapped(node)}).heightAt(offset));
}

Mesh roadMesh(const Course& course, const std::vector<int>& rows) {
    Mesh mesh;
    forEachRun(course, rows, [&](std::span<const int> run, const Segment& segment) {
        mesh.addGrid(static_cast<int>(run.size()), 2, [&](int row, int column) {
            const int node = run[row];
            const double offset = course.edgeOffset(node, column == 0 ? -1.0 : 1.0);
            return Vertex{
                beside(course, node, offset), groundNormal(upAt(course, node), segment.surface),
                QVector4D(point(offset - course.lineOffset(node), course.edgeOffset(node, 1) - offset,
                                offset - course.edgeOffset(node, -1)),
                          isPaving(segment.surface) ? 1 : 0)};
        });
    });
    return mesh;
}

Mesh vergeMesh(const Course& course, const std::vector<int>& rows) {
    Mesh mesh;
    const auto addStrip = [&](std::span<const int> run, const Segment& segment, double side,
                              std::vector<double> outsides, bool isKerb) {
        if (side < 0.0) {
            std::ranges::reverse(outsides);
        }
        mesh.addGrid(
            static_cast<int>(run.size()), static_cast<int>(outsides.size()), [&](int row, int column) {
                const int node = run[row];
                const double outside = outsides[column];
                const QVector3D across =
                    side * point(-course.centre[node].tangent.y, course.centre[node].tangent.x, 0);
                const QVector3D up =
                    (upAt(course, node) + (isKerb ? 0.9F * static_cast<float>(outside - 0.6) : 0.0F) * across)
                        .normalized();
                return Vertex{
                    beside(course, node, course.edgeOffset(node, side) + side * outside) +
                        point(0, 0, isKerb ? kerbHeight(outside) + 0.002 : 0.0),
                    groundNormal(up, isKerb || segment.isBridge ? Surface::Concrete : segment.surround),
                    QVector4D(point(outside, node * course.spacing, isKerb ? 1 : 0),
                              segment.surface == Surface::Gravel ? 1 : 0)};
            });
    };
    forEachRun(course, rows, [&](std::span<const int> run, const Segment& segment) {
        for (const double side : {-1.0, 1.0}) {
            if (hasKerb(course, run.front(), side)) {
                addStrip(run, segment, side, {0.0, 0.6, kerbWidth - 0.15, kerbWidth}, true);
            }
            addStrip(run, segment, side, {0.0, vergeWidth}, false);
        }
    });
    return mesh;
}

Mesh markingsMesh(const Course& course) {
    // Between two nodes, so that a marking can start anywhere.
    const auto at = [&](int from, double distance, double offset, const QVector4D& data) {
        const double nodes = from + distance / course.spacing;
        const int node = static_cast<int>(std::floor(nodes));
        const QVector3D before = beside(course, course.centre.wrapped(node), offset);
        return Vertex{before + static_cast<float>(nodes - node) *
                                   (beside(course, course.centre.wrapped(node + 1), offset) - before),
                      groundNormal(upAt(course, node), Surface::Asphalt), data};
    };
    Mesh mesh;
    for (const int line : std::set{course.start, course.centre.wrapped(course.finish)}) {
        mesh.addGrid(2, 2, [&](int row, int column) {
            const double side = column == 0 ? -1.0 : 1.0;
            const double along = 0.25 + 1.5 * row;
            const double offset = course.edgeOffset(line, side) - 0.2 * side;
            return at(line, along, offset, QVector4D(along, offset, 0, 0));
        });
    }
    const LayBy& bay = course.layBy;
    const double halfWidth = 0.5 * (bay.outer - bay.inner);
    constexpr int pieces = 12;
    mesh.addGrid(pieces + 1, 2, [&](int row, int column) {
        const double along = bay.halfLength * (2.0 * row / pieces - 1.0);
        return at(bay.node, along, bay.side * (column == 0 ? bay.inner : bay.outer),
                  QVector4D(along, (2 * column - 1) * halfWidth, bay.halfLength, halfWidth));
    });
    return mesh;
}

} // namespace pitbench
