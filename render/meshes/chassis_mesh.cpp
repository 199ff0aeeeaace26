#include "render/meshes/chassis_mesh.h"

namespace pitbench {
namespace {

constexpr double chassisFloor = 0.2;
constexpr QVector4D steel{0.16F, 0.165F, 0.18F, -0.45F};
constexpr QVector4D alloy{0.55F, 0.56F, 0.58F, -0.38F};

void addCorner(Mesh& mesh, const CarShape& car, const ChassisPose& pose, int wheel) {
    const double side = isLeft(wheel) ? 1.0 : -1.0;
    const double x = isFront(wheel) ? 0.0 : -car.wheelbase;
    const double radius = isFront(wheel) ? car.frontRadius : car.rearRadius;
    const double rail = side * 0.42 * car.halfWidth;
    const QVector3D upright = pose.hubs[wheel] - point(0, side * 0.06, 0);
    const QVector3D lower = upright - point(0, 0, 0.36 * radius);
    const QVector3D upper = upright + point(0, -side * 0.03, 0.36 * radius);
    mesh.addRod(lower, upper, 0.022, alloy);
    for (const double end : {-0.17, 0.17}) {
        mesh.addRod(lower, point(x + end, rail, chassisFloor), 0.013, alloy);
        mesh.addRod(upper, point(x + end, rail, chassisFloor + 0.24), 0.011, alloy);
        mesh.addRod(point(x + end, rail, chassisFloor), point(x + end, rail, chassisFloor + 0.24), 0.018,
                    steel);
        mesh.addRod(point(x + end, rail, chassisFloor + 0.24), point(x, rail, 0.68), 0.018, steel);
    }
    mesh.addRod(point(x, rail, 0.68), point(x, 0, 0.68), 0.014, steel);
    mesh.addRod(upright, point(x, 0, radius), pose.driven[wheel] ? 0.017 : 0.0, steel);

    const QVector3D foot = lower - point(0, side * 0.14, 0);
    const QVector3D strut = point(x, rail, 0.68) - foot;
    mesh.addRod(foot, foot + strut, 0.015, alloy);
    const QVector3D across = QVector3D::crossProduct(strut.normalized(), {1, 0, 0});
    constexpr int links = 42;
    const auto coil = [&](int link) {
        const QVector3D round = radial(link / 7.0);
        return foot + (0.3F + 0.66F * link / links) * strut +
               0.042F * (round.y() * across + QVector3D(round.z(), 0, 0));
    };
    for (int link = 0; link < links; ++link) {
        mesh.addRod(coil(link), coil(link + 1), 0.007, paint(0.7F, 0.13F, 0.012F, 0.35F), 4);
    }
}

void addFrame(Mesh& mesh, const CarShape& car) {
    const double wide = 0.72 * car.halfWidth;
    const double narrow = 0.42 * car.halfWidth;
    const double front = -0.24 * car.wheelbase;
    const double back = -0.8 * car.wheelbase;
    for (const double side : {-1.0, 1.0}) {
        for (const double z : {chassisFloor, chassisFloor + 0.24}) {
            const std::array rail{point(0.5, 0, z),
                                  point(0.5, side * narrow, z),
                                  point(-0.17, side * narrow, z),
                                  point(front, side * wide, z),
                                  point(back, side * wide, z),
                                  point(0.17 - car.wheelbase, side * narrow, z),
                                  point(-0.45 - car.wheelbase, side * narrow, z),
                                  point(-0.45 - car.wheelbase, 0, z)};
            for (std::size_t i = 1; i < rail.size(); ++i) {
                mesh.addRod(rail[i - 1], rail[i], 0.02, steel);
            }
        }
        const QVector3D top = point(back + 0.15, side * 0.5 * car.halfWidth, car.height - 0.13);
        mesh.addRod(point(back, side * wide, chassisFloor), top, 0.02, steel);
        mesh.addRod(top, top * QVector3D(1, 0, 1), 0.02, steel);
        mesh.addRod(top, point(-car.wheelbase, side * narrow, 0.68), 0.016, steel);
        mesh.addRod(point(front, side * wide, chassisFloor), point(back, side * wide, chassisFloor + 0.24),
                    0.014, steel);
    }
}

} // namespace

Mesh chassisMesh(const CarShape& shape, const ChassisPose& pose) {
    Mesh mesh;
    addFrame(mesh, shape);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        addCorner(mesh, shape, pose, wheel);
    }
    const auto block = [&](const QVector3D& centre, const QVector3D& half, const QVector4D& finish) {
        mesh.addBox(centre, {half.x(), 0, 0}, {0, half.y(), 0}, {0, 0, half.z()}, finish);
    };
    block(point(-0.12, 0, 0.39), point(0.26, 0.16, 0.17), alloy);
    block(point(-0.12, 0, 0.6), point(0.24, 0.11, 0.04), paint(0.3F, 0.015F, 0.008F, 0.4F));
    mesh.addRod(point(-0.38, 0, 0.34), point(-0.85, 0, 0.32), 0.1, alloy);
    mesh.addRod(point(-0.85, 0, 0.32), point(-shape.wheelbase, 0, shape.rearRadius),
                pose.driven[2] ? 0.025 : 0.0, steel);
    mesh.addEllipsoid(point(-shape.wheelbase, 0, shape.rearRadius),
                      point(0.12, 0.09, 0.09) * (pose.driven[2] ? 1.0F : 1e-3F), alloy, 10);

    // The tank is as large as its capacity, and amber as far up as the fuel.
    const double side = std::cbrt(pose.tankVolume / 3.0);
    const double full = side * pose.fuelShare;
    block(point(pose.tankAt, 0, 0.38 + full / 2), point(side / 2, 1.5 * side, full / 2 + 1e-4),
          paint(0.75F, 0.42F, 0.02F, 0.3F));
    block(point(pose.tankAt, 0, 0.38 + (side + full) / 2),
          point(side / 2, 1.5 * side, (side - full) / 2 + 1e-4), paint(0.03F, 0.032F, 0.036F, 0.4F));
    return mesh;
}

} // namespace pitbench
