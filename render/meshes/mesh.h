#pragma once

#include "model/sim/course/vec3.h"

#include <QVector3D>
#include <QVector4D>

#include <functional>
#include <span>
#include <vector>

namespace pitbench {

struct Vertex {
    QVector3D position;
    QVector3D normal{};
    QVector4D data{}; ///< Its meaning is the shader's.
};

/// What one morph slot adds to each vertex at weight 1. Either list may be empty.
struct Morph {
    std::vector<QVector3D> positions;
    std::vector<QVector3D> normals;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Morph> morphs;

    /// Adds a sheet of rows × columns vertices. It faces along row direction × column direction.
    void addGrid(int rows, int columns, const std::function<Vertex(int row, int column)>& vertexAt);

    /// The same, with smooth normals worked out from its faces.
    void addSmoothGrid(int rows, int columns, const std::function<Vertex(int row, int column)>& vertexAt);

    void addBox(const QVector3D& centre, const QVector3D& x, const QVector3D& y, const QVector3D& z,
                const QVector4D& data);
    void addEllipsoid(const QVector3D& centre, const QVector3D& radii, const QVector4D& data, int segments);

    void addRod(const QVector3D& from, const QVector3D& to, double radius, const QVector4D& data,
                int sides = 8);

    /// A vertex's position under these slot weights.
    QVector3D morphed(std::size_t vertex, std::span<const double> weights) const;
};

/// Data for the solid shader: a linear colour and a roughness, which is negative for metal.
inline QVector4D paint(float red, float green, float blue, float roughness) {
    return {red, green, blue, roughness};
}
inline QVector4D metal(float grey, float roughness) {
    return {grey, grey, grey * 1.04F, -roughness};
}

inline QVector3D point(double x, double y, double z) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

inline QVector3D point(Vec3 v) {
    return point(v.x, v.y, v.z);
}

/// Away from the x axis, `turn` of the way round it.
QVector3D radial(double turn);

/// From −1 to 1 in x and y.
Mesh squareMesh();

} // namespace pitbench
