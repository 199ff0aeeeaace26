#include "render/meshes/land_mesh.h"

#include "render/maps/tree_map.h"
#include "render/meshes/course_mesh.h"

#include <QVector2D>

#include <boost/polygon/voronoi.hpp>

#include <random>

namespace pitbench {
namespace {

/// From about −1 to 1, in patches some hundreds of metres wide.
float woodedness(const QVector3D& at) {
    return 0.6F * std::sin(at.x() / 67.0F + 2.0F * std::sin(at.y() / 131.0F)) +
           0.5F * std::sin(at.y() / 53.0F - at.x() / 149.0F + 1.0F);
}

// A land vertex's data is whether it is mown, its tint, its distance from a verge, and that verge's side if
// it is on one.
class LandBuilder {
public:
    LandBuilder(const Course& course, const std::vector<int>& rows)
        : course_(&course), finest_(std::max(12.0, course.length() / 600.0)) {
        QVector3D low;
        QVector3D high;
        for (const int row : rows) {
            for (const double side : {-1.0, 1.0}) {
                const QVector3D at = beside(course, row, course.edgeOffset(row, side) + side * vergeWidth);
                if (!course.segments[course.centre.wrapped(row)].isBridge ||
                    !course.segments[course.centre.wrapped(row - 1)].isBridge) {
                    add(at, course.centre.wrapped(row), 0.0, side);
                }
                low = {std::min(low.x(), at.x()), std::min(low.y(), at.y()), 0};
                high = {std::max(high.x(), at.x()), std::max(high.y(), at.y()), 0};
            }
        }
        const double reach = course.hasRelief ? 5000.0 : 16000.0;
        fill({0.5 * (low + high).x(), 0.5 * (low + high).y()},
             finest_ * std::exp2(std::ceil(std::log2(((high - low).length() + reach) / finest_))));
    }

    Mesh build() && {
        std::vector<boost::polygon::point_data<int>> sites;
        sites.reserve(mesh_.vertices.size());
        for (const Vertex& vertex : mesh_.vertices) {
            sites.emplace_back(std::lround(50.0F * vertex.position.x()),
                               std::lround(50.0F * vertex.position.y()));
        }
        boost::polygon::voronoi_diagram<double> diagram;
        boost::polygon::construct_voronoi(sites.begin(), sites.end(), &diagram);
        // Delaunay's triangles are the dual of Voronoi's cells.
        for (const auto& corner : diagram.vertices()) {
            const auto siteOf = [](const auto* edge) {
                return static_cast<std::uint32_t>(edge->cell()->source_index());
            };
            const auto* first = corner.incident_edge();
            for (const auto* edge = first->rot_next(); edge->rot_next() != first; edge = edge->rot_next()) {
                addTriangle({siteOf(first), siteOf(edge), siteOf(edge->rot_next())});
            }
        }
        for (std::size_t i = 0; i < mesh_.vertices.size(); ++i) {
            mesh_.vertices[i].normal =
                groundNormal((mesh_.vertices[i].normal + QVector3D(0, 0, 0.01F)).normalized(), surfaces_[i]);
        }
        return std::move(mesh_);
    }

private:
    void add(const QVector3D& at, int node, double distance, double side) {
        const Surface surface = course_->segments[node].surround;
        const bool isGrass = surface == Surface::Grass;
        const bool isMown = isGrass && course_->centre.isClosed() && distance < 60.0;
        const double tint = isGrass ? -woodedness(at) * std::min(distance / 80.0, 1.0) : 0.0;
        mesh_.vertices.push_back({at, {}, QVector4D(point(isMown ? 1 : 0, tint, distance), side)});
        surfaces_.push_back(surface);
    }

    /// A quadtree, whose squares grow with their distance from the road.
    void fill(Vec2 middle, double size) {
        const Land::Point land = course_->land.at(middle + course_->centre[0].position);
        const double fineness = course_->hasRelief ? 0.3 : 1.5;
        if (size > std::max(1.01 * finest_, fineness * (land.distance - 0.7 * size))) {
            for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
                fill(middle + 0.25 * size * corner, 0.5 * size);
            }
        } else if (land.distance > 6.5) {
            add(point(middle.x, middle.y, land.elevation), land.node, land.distance, 0.0);
        }
    }

    void addTriangle(std::array<std::uint32_t, 3> corners) {
        const auto vertex = [&](int i) -> Vertex& { return mesh_.vertices[corners[i]]; };
        QVector3D area = QVector3D::crossProduct(vertex(1).position - vertex(0).position,
                                                 vertex(2).position - vertex(0).position);
        if (area.z() < 0.0F) {
            std::swap(corners[1], corners[2]);
            area = -area;
        }
        const QVector4D sum = vertex(0).data + vertex(1).data + vertex(2).data;
        const QVector3D middle = (vertex(0).position + vertex(1).position + vertex(2).position) / 3.0F;
        const bool isUnderRoad =
            sum.z() == 0.0F && std::abs(sum.w()) == 1.0F &&
            course_->land.at(Vec2{middle.x(), middle.y()} + course_->centre[0].position).distance < 1.5;
        for (std::uint32_t corner : corners) {
            if (isUnderRoad) { // a sunken copy, which only shows where roads meet
                Vertex sunken = mesh_.vertices[corner];
                sunken.position -= QVector3D(0, 0, course_->hasRelief ? 0.5F : 0.0F);
                surfaces_.push_back(Surface(surfaces_[corner]));
                corner = static_cast<std::uint32_t>(mesh_.vertices.size());
                mesh_.vertices.push_back(sunken);
            }
            mesh_.vertices[corner].normal += area.normalized();
            mesh_.indices.push_back(corner);
        }
    }

    const Course* course_;
    double finest_;
    Mesh mesh_;
    std::vector<Surface> surfaces_;
};

} // namespace

Mesh landMesh(const Course& course, const std::vector<int>& rows) {
    return LandBuilder(course, rows).build();
}

Mesh treeMesh(const Course& course, const Mesh& land) {
    const double runOff = course.centre.isClosed() ? 16.0 : 4.0;
    const double perArea =
        std::min(1.0, 4000.0 / course.length()) / (course.surfaces.contains(Surface::Gravel) ? 70.0 : 150.0);
    std::minstd_rand generator(static_cast<unsigned>(course.centre.size()));
    const auto random = [&] { return static_cast<float>(generator() % 1000) / 1000.0F; };
    const QVector3D station =
        beside(course, course.layBy.node, course.layBy.side * (course.layBy.outer + 5.0));
    std::vector<QVector3D> decks;
    for (int node = 0; node < course.centre.size(); ++node) {
        decks.insert(decks.end(), course.segments[node].isBridge ? 1 : 0, beside(course, node, 0.0));
    }
    Mesh mesh;
    for (std::size_t i = 0; i < land.indices.size(); i += 3) {
        const Vertex& a = land.vertices[land.indices[i]];
        const Vertex& b = land.vertices[land.indices[i + 1]];
        const Vertex& c = land.vertices[land.indices[i + 2]];
        const double area =
            0.5 * QVector3D::crossProduct(b.position - a.position, c.position - a.position).z();
        const double away = (a.data.z() + b.data.z() + c.data.z()) / 3.0;
        const double thinning = 1.0 + away * away / 4000.0;
        for (auto count = static_cast<int>((away < 700.0 ? area * perArea / thinning : 0.0) + random());
             count > 0; --count) {
            const float u = std::sqrt(random());
            const float v = u * random();
            const QVector3D foot = (1.0F - u) * a.position + (u - v) * b.position + v * c.position;
            const double distance = (1.0F - u) * a.data.z() + (u - v) * b.data.z() + v * c.data.z();
            const float height = 8.0F + 8.0F * random();
            const auto kind = static_cast<float>(generator() % treeKinds);
            const auto isNear = [&](const QVector3D& at) {
                return (foot - at).toVector2D().length() < 26.0F;
            };
            if (distance > runOff && woodedness(foot) > 0.5F * random() - 0.2F && !isNear(station) &&
                std::ranges::none_of(decks, isNear)) {
                mesh.addGrid(2, 2, [&](int row, int column) {
                    return Vertex{
                        foot - QVector3D(0, 0, 0.3F), {}, QVector4D(point(row, column, height), kind)};
                });
            }
        }
    }
    return mesh;
}

Mesh openAsphaltMesh() {
    constexpr int segments = 8;
    constexpr std::array radii{0.0F, 40.0F, 600.0F, 12000.0F}; // one huge triangle would blur the near ground
    Mesh mesh;
    mesh.addGrid(radii.size(), segments + 1, [&](int row, int column) {
        const QVector3D out = radii[row] * radial(static_cast<double>(column) / segments);
        return Vertex{{out.y(), out.z(), 0.0F}, groundNormal({0, 0, 1}, Surface::Asphalt)};
    });
    return mesh;
}

} // namespace pitbench
