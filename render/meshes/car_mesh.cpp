#include "render/meshes/car_mesh.h"

#include <boost/math/special_functions/fpclassify.hpp>
// Boost 1.74's pchip calls isnan unqualified, and without including it.
using boost::math::isnan;
#include <boost/math/interpolators/pchip.hpp>

namespace pitbench {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double floorHeight = 0.14;
constexpr QVector4D blackTrim{2, 0, 0, 0};
constexpr QVector4D paintedTrim{3, 0, 0, 0};
constexpr QVector4D brightTrim{4, 0, 0, 0};

using Outline = boost::math::interpolators::pchip<std::vector<double>>;

/// A circle's coordinate pushed out towards a square's.
double squarish(double coordinate, double exponent) {
    return std::copysign(std::pow(std::abs(coordinate), 2.0 / exponent), coordinate);
}

double bump(double x, double centre, double width) {
    return std::exp(-squared((x - centre) / width));
}

void addShell(Mesh& mesh, const CarShape& car, double detail) {
    const int stations = static_cast<int>(84 * detail);
    const int around = 8 * static_cast<int>(std::lround(7 * detail));
    const double length = car.nose() - car.tail();
    const double belt = car.belt();
    const double arch = 2.0 * car.frontRadius;
    const Outline deck(
        {car.tail(), car.tail() + 0.25, -car.wheelbase, -0.3 * car.wheelbase, 0.0, 0.65 * car.nose(),
         car.nose()},
        {belt + 0.075, belt + 0.05, belt + 0.06, belt + 0.01, arch + 0.125, arch + 0.03, arch - 0.1});
    mesh.addSmoothGrid(stations + 1, around + 1, [&](int row, int column) {
        const double along = 0.5 + 0.5 * std::cos(pi * row / stations);
        const double x = std::lerp(car.tail(), car.nose(), along);
        const double intoNose = std::clamp(1.0 - (car.nose() - x) / (0.19 * length), 0.0, 1.0);
        const double intoTail = std::clamp(1.0 - (x - car.tail()) / (0.15 * length), 0.0, 1.0);
        const double end = std::max(intoNose, intoTail);
        const double haunch = bump(x, 0.0, 0.55) + bump(x, -car.wheelbase, 0.6);
        const double plan = std::pow(1.0 - std::pow(end, 3.4), intoNose > 0.0 ? 0.34 : 0.24);
        const double bottom = floorHeight + 0.04 * intoNose * intoNose +
                              0.2 * std::clamp((-car.wheelbase - x) / 0.45, 0.0, 1.0);
        const double top = deck(x);
        const double angle = 2.0 * pi * column / around - pi / 2.0;
        const double across = squarish(std::cos(angle), 5.0);
        const double up = squarish(std::sin(angle), 4.4) * std::pow(1.0 - std::pow(end, 14.0), 0.2);
        const double tuck =
            1.0 - 0.035 * std::max(up, 0.0) * up - 0.035 * (1.0 - haunch) * bump(up, -0.25, 0.5);
        const double wing = 0.05 * haunch * std::max(up, 0.0) * across * across;
        return Vertex{point(x, across * plan * tuck * (car.halfWidth + 0.02 * (haunch - 1.0)),
                            std::lerp(bottom, top, 0.5 + 0.5 * up) + wing)};
    });
}

void addCabin(Mesh& mesh, const CarShape& car, double detail) {
    const int stations = static_cast<int>(40 * detail);
    const int around = 2 * static_cast<int>(17 * detail);
    const double base = car.belt() - 0.1;
    const double back = car.tail() + (car.hatchback() ? 0.08 : 0.36);
    const double front = (car.hatchback() ? -0.06 : -0.17) * car.wheelbase;
    const Outline roof =
        car.hatchback()
            ? Outline({0.0, 0.03, 0.16, 0.5, 0.68, 0.96, 1.0}, {0.0, 0.35, 0.93, 1.0, 0.95, 0.2, 0.0})
            : Outline({0.0, 0.04, 0.34, 0.52, 0.68, 0.96, 1.0}, {0.0, 0.27, 0.88, 1.0, 0.95, 0.27, 0.0});
    mesh.addSmoothGrid(stations + 1, around + 1, [&](int row, int column) {
        const double along = 1.0 - static_cast<double>(row) / stations;
        const double angle = pi * column / around;
        const double across = squarish(std::cos(angle), 3.6);
        const double rise = roof(along) * squarish(std::sin(angle), 3.6);
        const double width =
            0.9 * car.halfWidth * (1.0 - 0.2 * rise) * (1.0 - 0.1 * std::pow(2.0 * along - 1.0, 4));
        const double bowed = 0.22 * across * across * (0.5 - along) * 2.0;
        return Vertex{
            point(std::lerp(back, front, along) + bowed, across * width, std::lerp(base, car.height, rise)),
            {},
            QVector4D(point(1.0, along, 1.0 - std::abs(2.0 * angle / pi - 1.0)), 0)};
    });
}

void addTrim(Mesh& mesh, const CarShape& car) {
    const double inner = car.halfWidth - car.tyreWidth - 0.2;
    mesh.addBox(point(0.1 - car.wheelbase / 2, 0, 0.43), point(car.wheelbase / 2 + 0.3, 0, 0),
                point(0, inner, 0), point(0, 0, 0.23), blackTrim);
    for (const auto& [axle, radius] :
         {std::pair(0.0, car.frontRadius), std::pair(-car.wheelbase, car.rearRadius)}) {
        mesh.addSmoothGrid(2, 17, [&, axle = axle, radius = radius](int row, int column) {
            const QVector3D round = radial(0.01 + 0.52 * column / 16.0) * static_cast<float>(radius + 0.045);
            return Vertex{point(axle + round.y(), (2 * row - 1) * 0.92 * car.halfWidth, radius + round.z()),
                          {},
                          blackTrim};
        });
    }
    for (const double side : {-1.0, 1.0}) {
        const double mirrorX = (car.hatchback() ? -0.25 : -0.36) * car.wheelbase;
        mesh.addEllipsoid(point(mirrorX, side * (car.halfWidth + 0.02), car.belt() + 0.07),
                          point(0.05, 0.1, 0.048), paintedTrim, 12);
        mesh.addBox(point(mirrorX, side * (car.halfWidth - 0.1), car.belt() + 0.035), point(0.025, 0, 0),
                    point(0, 0.08, side * 0.025), point(0, 0, 0.012), blackTrim);
        const QVector3D pipe = point(car.tail() - 0.01, side * 0.38, 0.42);
        mesh.addRod(pipe + point(0.2, 0, 0), pipe, 0.045, brightTrim, 12);
        mesh.addEllipsoid(pipe + point(0.004, 0, 0), point(0.002, 0.04, 0.04), blackTrim, 8);
        for (const double fin : {0.08, 0.23}) {
            mesh.addBox(point(car.tail() + 0.3, side * fin, 0.36), point(0.27, 0, -0.03), point(0, 0.005, 0),
                        point(0, 0, 0.045), blackTrim);
        }
        if (car.winged) {
            mesh.addBox(point(car.tail() + 0.28, side * 0.42, car.belt() + 0.12), point(0.06, 0, 0),
                        point(0, 0.008, 0), point(-0.04, 0, 0.12), blackTrim);
            mesh.addBox(point(car.tail() + 0.2, side * 0.82 * car.halfWidth, car.belt() + 0.25),
                        point(0.16, 0, 0), point(0, 0.005, 0), point(0, 0, 0.05), blackTrim);
        }
    }
    if (car.winged) {
        mesh.addBox(point(car.tail() + 0.2, 0, car.belt() + 0.25), point(0.14, 0, -0.025),
                    point(0, 0.82 * car.halfWidth, 0), point(0, 0, 0.012), blackTrim);
    }
}

} // namespace

CarShape CarShape::of(const Parameters& p) {
    const Vehicle& car = p.vehicle();
    CarShape shape{
        std::max(car.body.wheelbase.value(), 1.0),
        0.5 * std::max(car.front.track + p.sizes[0].width, car.rear.track + p.sizes[1].width).value() + 0.02,
        car.body.height.value(),
        p.sizes[0].outerRadius().value(),
        p.sizes[1].outerRadius().value(),
        std::max(p.sizes[0].width, p.sizes[1].width).value(),
        car.rear.downforceArea > unit::squareMetre(0.1)};
    shape.height = std::max(shape.height, shape.belt() + 0.25);
    return shape;
}

Mesh carMesh(const CarShape& shape, double detail) {
    Mesh mesh;
    addShell(mesh, shape, detail);
    addCabin(mesh, shape, detail);
    addTrim(mesh, shape);
    return mesh;
}

} // namespace pitbench
