#include "render/meshes/mesh.h"

#include <cmath>
#include <numbers>

namespace pitbench {

void Mesh::addGrid(int rows, int columns, const std::function<Vertex(int, int)>& vertexAt) {
    const auto width = static_cast<std::uint32_t>(columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto here = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(vertexAt(row, column));
            if (row > 0 && column > 0) {
                indices.insert(indices.end(),
                               {here - width - 1, here - 1, here, here - width - 1, here, here - width});
            }
        }
    }
}

void Mesh::addSmoothGrid(int rows, int columns, const std::function<Vertex(int, int)>& vertexAt) {
    const std::size_t first = vertices.size();
    const std::size_t firstIndex = indices.size();
    addGrid(rows, columns, vertexAt);
    for (std::size_t i = firstIndex; i < indices.size(); i += 3) {
        const QVector3D corner = vertices[indices[i]].position;
        const QVector3D area = QVector3D::crossProduct(vertices[indices[i + 1]].position - corner,
                                                       vertices[indices[i + 2]].position - corner);
        for (const std::uint32_t index : std::span(indices).subspan(i, 3)) {
            vertices[index].normal += 1e4F * area; // scaled, because QVector3D takes small vectors for zero
        }
    }
    // A sheet that closes on itself shares its normals across the seam.
    for (std::size_t start = first; start < vertices.size(); start += columns) {
        Vertex& last = vertices[start + columns - 1];
        if (vertices[start].position.distanceToPoint(last.position) < 1e-5F) {
            vertices[start].normal = last.normal += vertices[start].normal;
        }
    }
    for (Vertex& vertex : std::span(vertices).subspan(first)) {
        vertex.normal.normalize();
    }
}

void Mesh::addBox(const QVector3D& centre, const QVector3D& x, const QVector3D& y, const QVector3D& z,
                  const QVector4D& data) {
    const auto addFace = [&](const QVector3D& out, const QVector3D& across, const QVector3D& up) {
        addGrid(2, 2, [&](int row, int column) {
            return Vertex{centre + out + (2.0F * row - 1.0F) * across + (2.0F * column - 1.0F) * up,
                          out.normalized(), data};
        });
    };
    for (const float side : {-1.0F, 1.0F}) {
        addFace(side * x, side * y, z);
        addFace(side * y, side * z, x);
        addFace(side * z, side * x, y);
    }
}

void Mesh::addEllipsoid(const QVector3D& centre, const QVector3D& radii, const QVector4D& data,
                        int segments) {
    const int rings = segments / 2 + 1;
    addGrid(rings + 1, segments + 1, [&](int row, int column) {
        const double down = std::numbers::pi * row / rings;
        const double round = 2.0 * std::numbers::pi * column / segments;
        const QVector3D out =
            point(std::sin(down) * std::cos(round), std::sin(down) * std::sin(round), std::cos(down));
        return Vertex{centre + out * radii, (out / radii).normalized(), data};
    });
}

void Mesh::addRod(const QVector3D& from, const QVector3D& to, double radius, const QVector4D& data,
                  int sides) {
    const QVector3D along = (to - from).normalized();
    const QVector3D across = QVector3D::crossProduct(along, {0.53F, 0.27F, 0.8F}).normalized();
    const QVector3D up = QVector3D::crossProduct(along, across);
    addGrid(2, sides + 1, [&](int row, int column) {
        const QVector3D round = radial(static_cast<double>(column) / sides);
        const QVector3D out = round.y() * across + round.z() * up;
        return Vertex{(row == 0 ? to : from) + static_cast<float>(radius) * out, out, data};
    });
}

QVector3D Mesh::morphed(std::size_t vertex, std::span<const double> weights) const {
    QVector3D position = vertices[vertex].position;
    for (std::size_t slot = 0; slot < weights.size(); ++slot) {
        position += static_cast<float>(weights[slot]) * morphs[slot].positions[vertex];
    }
    return position;
}

QVector3D radial(double turn) {
    return point(0.0, std::cos(2.0 * std::numbers::pi * turn), std::sin(2.0 * std::numbers::pi * turn));
}

Mesh squareMesh() {
    Mesh mesh;
    mesh.addGrid(
        2, 2, [](int row, int column) { return Vertex{point(2 * row - 1, 2 * column - 1, 0), {0, 0, 1}}; });
    return mesh;
}

} // namespace pitbench
