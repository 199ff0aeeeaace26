#include "render/meshes/roadside_mesh.h"

#include "render/meshes/course_mesh.h"

namespace pitbench {
namespace {

constexpr QVector3D skyward(0, 0, 1);

QVector3D outside(const Course& course, int node, double side, double distance) {
    return beside(course, node, course.edgeOffset(node, side) + side * distance);
}

void addGantry(Mesh& mesh, const Course& course, int node) {
    QVector3D left = outside(course, node, 1, vergeWidth);
    QVector3D right = outside(course, node, -1, vergeWidth);
    const float top = std::max(left.z(), right.z());
    const QVector3D along = point(course.centre[node].tangent.x, course.centre[node].tangent.y, 0);
    for (QVector3D* foot : {&left, &right}) {
        const float half = 0.5F * (top + 6.8F - foot->z());
        mesh.addBox(*foot + half * skyward, 0.25F * along, 0.25F * QVector3D::crossProduct(skyward, along),
                    half * skyward, paint(0.3F, 0.31F, 0.33F, 0.6F));
        foot->setZ(top);
    }
    mesh.addBox(0.5F * (left + right) + 6.3F * skyward, 0.3F * along, 0.5F * (left - right), 0.55F * skyward,
                paint(0.02F, 0.022F, 0.028F, 0.6F));
    mesh.addBox(0.5F * (left + right) + 5.7F * skyward, 0.32F * along, 0.5F * (left - right), 0.08F * skyward,
                paint(0.8F, 0.16F, 0.03F, 0.6F));
}

/// One node's length of deck and parapets, and piers wherever the road below leaves room.
void addBridge(Mesh& mesh, const Course& course, int node) {
    const QVector4D concrete = paint(0.3F, 0.295F, 0.28F, 0.9F);
    const QVector3D across =
        0.5F * (outside(course, node, 1, vergeWidth) - outside(course, node, -1, vergeWidth));
    for (const double side : {-1.0, 1.0}) {
        const QVector3D from = outside(course, node, side, vergeWidth);
        const QVector3D half = 0.5F * (outside(course, node + 1, side, vergeWidth) - from);
        mesh.addBox(from + half - 0.2F * skyward, 1.02F * half, 0.2F * across.normalized(), 1.1F * skyward,
                    concrete);
        mesh.addBox(from + half + 0.95F * skyward, 1.02F * half, 0.26F * across.normalized(), 0.06F * skyward,
                    paint(0.8F, 0.16F, 0.03F, 0.6F));
        const Land::Point below = course.land.at(Vec2{from.x(), from.y()} + course.centre[0].position);
        const auto drop = static_cast<float>(from.z() - below.elevation);
        if (node % 3 == 0 && below.distance > 1.5 && drop > 1.5F) {
            mesh.addBox(from - (0.5F * drop + 0.8F) * skyward, 0.4F * half, 0.45F * across.normalized(),
                        0.5F * drop * skyward, concrete);
        }
        if (side < 0.0) {
            mesh.addBox(from + half + across - 1.1F * skyward, 1.02F * half, across, 0.12F * skyward,
                        0.4F * concrete);
        }
    }
}

void addPost(Mesh& mesh, const QVector3D& foot) {
    mesh.addRod(foot, foot + 0.75F * skyward, 0.055, paint(0.7F, 0.7F, 0.68F, 0.6F), 3);
    mesh.addRod(foot + 0.75F * skyward, foot + 0.98F * skyward, 0.055, paint(0.7F, 0.05F, 0.02F, 0.6F), 3);
}

} // namespace

Mesh roadsideMesh(const Course& course) {
    Mesh mesh;
    addGantry(mesh, course, course.start + 2);
    const bool isStage = !course.centre.isClosed();
    if (isStage) {
        addGantry(mesh, course, course.finish);
    }
    for (int node = 0; node < course.centre.size(); ++node) {
        const double curvature = course.centre[node].curvature;
        if (course.segments[node].isBridge) {
            addBridge(mesh, course, node);
        } else if (isStage && std::abs(curvature) > 0.006 &&
                   node % (std::abs(curvature) > 0.025 ? 2 : 5) == 0) {
            addPost(mesh, outside(course, node, curvature > 0.0 ? -1.0 : 1.0, 1.6));
        }
    }
    return mesh;
}

} // namespace pitbench
