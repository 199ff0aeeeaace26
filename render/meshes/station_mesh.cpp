#include "render/meshes/station_mesh.h"

#include "render/meshes/course_mesh.h"

namespace pitbench {

Mesh stationMesh(const Course& course) {
    const LayBy& bay = course.layBy;
    const Vec2 tangent = course.centre[bay.node].tangent;
    const QVector3D origin = beside(course, bay.node, bay.side * bay.outer);
    Mesh mesh;
    // Along the track, out from the bay's far edge, and up; then half sizes.
    const auto box = [&](double along, double out, double up, double length, double width, double height,
                         const QVector4D& finish) {
        const Vec2 at = along * tangent + bay.side * out * leftOf(tangent);
        mesh.addBox(origin + point(at.x, at.y, up), point(length * tangent.x, length * tangent.y, 0),
                    point(-width * tangent.y, width * tangent.x, 0), point(0, 0, height), finish);
    };
    const QVector4D white = paint(0.6F, 0.61F, 0.62F, 0.6F);
    const QVector4D dark = paint(0.015F, 0.017F, 0.022F, 0.6F);
    const QVector4D orange = paint(0.8F, 0.16F, 0.03F, 0.6F);
    const double half = std::min(bay.halfLength, 11.0);
    const double depth = 0.5 * (bay.outer - bay.inner) + 0.6;

    box(0, 5.2, 0.06, half + 2, 5.0, 0.06, paint(0.2F, 0.2F, 0.19F, 0.9F));
    box(0, 2.4 - depth, 4.75, half, depth, 0.28, white);
    box(0, 2.4 - depth, 4.7, half + 0.05, depth + 0.05, 0.1, orange);
    for (const double end : {-0.72, 0.72}) {
        box(end * half, 1.2, 2.3, 0.16, 0.16, 2.3, white);
    }
    for (const double place : {-0.36, 0.0, 0.36}) {
        box(place * half, 1.0, 0.95, 0.5, 0.25, 0.85, white);
        box(place * half, 1.0, 1.35, 0.36, 0.26, 0.22, dark);
        box(place * half, 1.0, 1.86, 0.53, 0.28, 0.1, orange);
        box(place * half - 0.55, 0.9, 0.95, 0.03, 0.03, 0.5, dark);
    }
    box(0, 7.5, 1.7, 0.7 * half, 2.2, 1.7, white);
    box(0, 7.5, 3.3, 0.7 * half + 0.2, 2.4, 0.18, orange);
    box(-0.3 * half, 5.3, 1.5, 0.28 * half, 0.03, 0.8, paint(0.03F, 0.07F, 0.12F, 0.6F));
    box(0.35 * half, 5.3, 1.35, 0.22 * half, 0.03, 1.3, dark);
    box(-half - 14, 2.0, 3.0, 0.12, 0.12, 3.0, dark);
    box(-half - 14, 2.0, 6.4, 0.15, 1.1, 0.9, orange);
    box(-half - 14, 2.0, 6.4, 0.17, 0.75, 0.25, white);
    return mesh;
}

} // namespace pitbench
