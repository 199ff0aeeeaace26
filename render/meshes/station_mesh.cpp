#include "render/meshes/station_mesh.h"

#include "render/meshes/course_mesh.h"

namespace pitbench {

Mesh stationMesh(const Course& course) {
    const LayBy& bay = course.layBy;
    const Vec2 tangent = course.centre[bay.node].tangent;
    const QVector3D origin = beside(course, bay.node, bay.side * bay.outer);
    Mesh mesh;
    const double grade = course.crossSectionAt({bay.node}).grade;
    const auto at = [&](double along, double out, double up) {
        const Vec2 place = along * tangent + bay.side * out * leftOf(tangent);
        return origin + point(place.x, place.y, up + grade * along);
    };
    // Along the track, out from the bay's far edge, and up; then half sizes.
    const auto box = [&](double along, double out, double up, double length, double width, double height,
                         const QVector4D& finish) {
        mesh.addBox(at(along, out, up), point(length * tangent.x, length * tangent.y, length * grade),
                    point(-width * tangent.y, width * tangent.x, 0), point(0, 0, height), finish);
    };
    const QVector4D white = paint(0.6F, 0.61F, 0.62F, 0.6F);
    const QVector4D dark = paint(0.015F, 0.017F, 0.022F, 0.6F);
    const QVector4D orange = paint(0.8F, 0.16F, 0.03F, 0.6F);
    const double half = std::min(bay.halfLength, 11.0);
    const double depth = 0.5 * (bay.outer - bay.inner) + 0.6;

    const QVector4D concrete = paint(0.2F, 0.2F, 0.19F, 0.9F);
    const QVector4D lamp = paint(2.4F, 2.4F, 2.2F, 0.5F);

    // The canopy, with its lamps and pillars.
    const double plinth = course.hasRelief ? 3.0 : 0.0;
    box(0, 5.2, 0.06 - plinth, half + 2, 5.0, 0.06 + plinth, concrete);
    box(0, 2.4 - depth, 4.75, half, depth, 0.28, white);
    box(0, 2.4 - depth, 4.7, half + 0.05, depth + 0.05, 0.1, orange);
    for (const double place : {-0.72, -0.24, 0.24, 0.72}) {
        box(place * half, 1.6 - depth, 4.46, 0.7, 0.18, 0.02, lamp);
    }
    for (const double end : {-0.72, 0.72}) {
        box(end * half, 1.2, 2.3, 0.16, 0.16, 2.3, white);
        box(end * half, 1.2, 0.55, 0.18, 0.18, 0.45, orange);
    }
    // Pumps, each with a display, and a hose that hangs to its nozzle.
    for (const double place : {-0.36 * half, 0.0, 0.36 * half}) {
        box(place, 1.0, 0.16, 1.1, 0.45, 0.06, white);
        box(place, 1.0, 0.6, 0.5, 0.25, 0.45, orange);
        box(place, 1.0, 1.45, 0.47, 0.2, 0.42, white);
        box(place, 1.0, 1.48, 0.36, 0.21, 0.24, dark);
        box(place, 1.0, 1.56, 0.22, 0.215, 0.07, paint(1.1F, 0.75F, 0.12F, 0.5F));
        box(place, 1.0, 1.95, 0.53, 0.28, 0.08, dark);
        for (const double side : {-1.0, 1.0}) {
            const auto hose = [&](double t) {
                return at(place + side * (0.5 + 0.3 * std::sin(3.14 * t)), 0.9,
                          1.85 - 4.4 * t + 3.65 * t * t);
            };
            for (int link = 0; link < 8; ++link) {
                mesh.addRod(hose(link / 8.0), hose((link + 1) / 8.0), 0.018, dark, 4);
            }
            box(place + side * 0.53, 0.9, 1.15, 0.04, 0.03, 0.1, paint(0.03F, 0.35F, 0.08F, 0.5F));
            mesh.addRod(at(place + side * 1.35, 0.7, 0), at(place + side * 1.35, 0.7, 0.9), 0.06,
                        paint(0.7F, 0.5F, 0.02F, 0.5F), 6);
        }
    }
    // The kiosk and the tyre bay, with tyres stacked by its door.
    box(0, 7.5, 1.7, 0.7 * half, 2.2, 1.7, white);
    box(0, 7.5, 3.3, 0.7 * half + 0.2, 2.4, 0.18, orange);
    for (const double pane : {-0.54, -0.39, -0.24, -0.09}) {
        box(pane * half, 5.3, 1.45, 0.07 * half, 0.03, 0.95, paint(0.04F, 0.09F, 0.14F, 0.6F));
    }
    box(0.35 * half, 5.3, 1.35, 0.22 * half, 0.03, 1.3, dark);
    for (int tyre = 0; tyre < 12; ++tyre) {
        const int level = tyre % 4;
        const int stack = tyre / 4;
        mesh.addEllipsoid(at(0.62 * half + 0.7 * stack, 4.6, 0.24 + 0.21 * level), point(0.33, 0.33, 0.14),
                          dark, 8);
    }
    box(-half - 14, 2.0, 3.0, 0.12, 0.12, 3.0, dark);
    box(-half - 14, 2.0, 6.4, 0.15, 1.1, 0.9, orange);
    box(-half - 14, 2.0, 6.4, 0.17, 0.75, 0.25, white);
    return mesh;
}

} // namespace pitbench
