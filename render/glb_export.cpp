#include "render/glb_export.h"

#include "model/formats/files.h"
#include "model/physics/morph_weights.h"
#include "render/image_file.h"
#include "render/maps/texels.h"
#include "render/meshes/tyre_mesh.h"
#include "render/meshes/wheel_mesh.h"

#include <QVector2D>

#include <tiny_gltf.h>

#include <sstream>

namespace pitbench {
namespace {

constexpr int firstContactSlot = 2;
constexpr std::array contactNames{"squash", "push_outer_wall", "push_inner_wall"};

/// Occlusion, roughness and metal, as glTF packs them.
QImage repacked(const QImage& mask) {
    QImage image(mask.size(), QImage::Format_RGB888);
    for (int y = 0; y < mask.height(); ++y) {
        uchar* out = image.scanLine(y);
        for (int x = 0; x < mask.width(); ++x) {
            const auto [metallic, occlusion, detail, smoothness] = texelAt(mask, x, y);
            out = std::ranges::copy(
                      std::array<uchar, 3>{occlusion, static_cast<uchar>(255 - smoothness), metallic}, out)
                      .out;
        }
    }
    return image;
}

/// QVector3D takes short vectors for zero.
QVector3D unitLength(const QVector3D& vector) {
    const QVector3D unit = (1e4F * vector).normalized();
    return unit.isNull() ? QVector3D(-1, 0, 0) : unit;
}

class GlbBuilder {
public:
    GlbBuilder() {
        model_.asset.generator = "Pitbench";
        model_.buffers.resize(1);
        model_.samplers.emplace_back().wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        model_.samplers.back().minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        model_.samplers.back().magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        model_.nodes.emplace_back().name = "hub";
        model_.scenes.emplace_back().nodes = {0};
        model_.defaultScene = 0;
    }

    template <class Vector>
    int addVectors(const std::vector<Vector>& vectors) {
        constexpr int size = sizeof(Vector) / sizeof(float);
        tinygltf::Accessor& accessor = addAccessor(std::span(vectors), TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = size; // tinygltf numbers its vector types by their size
        for (int i = 0; i < size; ++i) {
            const auto [least, most] =
                std::ranges::minmax(vectors, {}, [i](const Vector& vector) { return vector[i]; });
            accessor.minValues.push_back(least[i]);
            accessor.maxValues.push_back(most[i]);
        }
        return lastOf(model_.accessors);
    }

    tinygltf::Primitive primitive(const std::vector<std::uint32_t>& indices, tinygltf::Material material) {
        tinygltf::Accessor& accessor = addAccessor(std::span(indices), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.type = TINYGLTF_TYPE_SCALAR;
        model_.materials.push_back(std::move(material));
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.indices = lastOf(model_.accessors);
        primitive.material = lastOf(model_.materials);
        return primitive;
    }

    int addTexture(const char* name, const QByteArray& png) {
        tinygltf::Image& image = model_.images.emplace_back();
        image.name = name;
        image.mimeType = "image/png";
        image.bufferView = addView(std::as_bytes(std::span(png.constData(), png.size())), 0);
        model_.textures.emplace_back().source = lastOf(model_.images);
        model_.textures.back().sampler = 0;
        return lastOf(model_.textures);
    }

    void addMesh(tinygltf::Mesh mesh) {
        model_.nodes.emplace_back().name = mesh.name;
        model_.meshes.push_back(std::move(mesh));
        model_.nodes.back().mesh = lastOf(model_.meshes);
        model_.nodes.front().children.push_back(lastOf(model_.nodes));
    }

    std::string bytes() const {
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr); // the images are in the buffer already
        std::ostringstream stream;
        writer.WriteGltfSceneToStream(&model_, stream, false, true);
        return stream.str();
    }

private:
    template <class Item>
    static int lastOf(const std::vector<Item>& items) {
        return static_cast<int>(items.size()) - 1;
    }

    int addView(std::span<const std::byte> bytes, int target) {
        std::vector<unsigned char>& data = model_.buffers.front().data;
        tinygltf::BufferView& view = model_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        data.resize((data.size() + bytes.size() + 3) / 4 * 4);
        std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
        return lastOf(model_.bufferViews);
    }

    template <class Item>
    tinygltf::Accessor& addAccessor(std::span<const Item> items, int target) {
        tinygltf::Accessor& accessor = model_.accessors.emplace_back();
        accessor.bufferView = addView(std::as_bytes(items), target);
        accessor.count = items.size();
        return accessor;
    }

    tinygltf::Model model_;
};

tinygltf::Material rubber(GlbBuilder& glb, const Tyre& tyre, const BakeOrder& order) {
    const MapSet maps = bakeMaps(tyre, order);
    std::array<QByteArray, 3> pngs;
    forEachRow(std::ssize(pngs), [&](int i) {
        pngs[i] = encoded(i == 2 ? repacked(maps.mask) : std::array{maps.albedo, maps.normal}[i]);
    });
    tinygltf::Material material;
    material.name = tyre.name;
    material.pbrMetallicRoughness.baseColorTexture.index = glb.addTexture("albedo", pngs[0]);
    material.normalTexture.index = glb.addTexture("normal", pngs[1]);
    material.occlusionTexture.index = glb.addTexture("occlusion_roughness_metal", pngs[2]);
    material.pbrMetallicRoughness.metallicRoughnessTexture.index = material.occlusionTexture.index;
    return material;
}

void addTyre(GlbBuilder& glb, const Tyre& tyre, const BakeOrder& order) {
    const Mesh mesh = tyreMesh(128);
    const SizeWeights sized = sizeWeights(order.size);
    const QVector3D stretch = point(order.size.width.value(), 1, 1);
    const auto each = [&](const auto& valueAt) {
        std::vector<decltype(valueAt(0))> values;
        values.reserve(mesh.vertices.size());
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
            values.push_back(valueAt(i));
        }
        return glb.addVectors(values);
    };
    const auto normalAt = [&](std::size_t i, const QVector3D& more) {
        return unitLength((mesh.vertices[i].normal +
                           static_cast<float>(sized.tread) * mesh.morphs[0].normals[i] +
                           static_cast<float>(sized.rim) * mesh.morphs[1].normals[i] + more) /
                          stretch);
    };
    tinygltf::Primitive primitive = glb.primitive(mesh.indices, rubber(glb, tyre, order));
    const std::array<double, 5> weights{sized.tread, sized.rim};
    primitive.attributes = {
        {"POSITION",
         each([&](std::size_t i) { return (mesh.morphed(i, weights) - point(0.5, 0, 0)) * stretch; })},
        {"NORMAL", each([&](std::size_t i) { return normalAt(i, {}); })},
        {"TANGENT",
         each([&](std::size_t i) { return QVector4D(radial(mesh.vertices[i].data.x() + 0.25), 1.0F); })},
        {"TEXCOORD_0", each([&](std::size_t i) { return mesh.vertices[i].data.toVector2D(); })}};

    tinygltf::Value::Array names;
    for (const bool allRound : {false, true}) {
        const auto reach = [&](std::size_t i) {
            return allRound ? 1.0F
                            : static_cast<float>(std::clamp(
                                  -mesh.vertices[i].position.y() / normalised::treadRadius, 0.0, 1.0));
        };
        for (std::size_t slot = 0; slot < contactNames.size(); ++slot) {
            const Morph& morph = mesh.morphs[firstContactSlot + slot];
            primitive.targets.push_back(
                {{"POSITION", each([&](std::size_t i) { return reach(i) * morph.positions[i] * stretch; })},
                 {"NORMAL", each([&](std::size_t i) {
                      return normalAt(i, reach(i) * morph.normals[i]) - normalAt(i, {});
                  })}});
            names.emplace_back(std::string(contactNames[slot]) + (allRound ? "_all_round" : ""));
        }
    }
    tinygltf::Mesh result;
    result.name = "tyre";
    result.weights.resize(names.size());
    result.extras = tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
    result.primitives = {primitive};
    glb.addMesh(result);
}

/// Its vertices carry their finish, and each finish becomes a material.
void addWheel(GlbBuilder& glb, const TyreSize& size) {
    const Mesh mesh = wheelMesh();
    const SizeWeights sized = sizeWeights(size);
    std::vector<QVector3D> positions;
    std::vector<QVector3D> normals;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        positions.push_back(mesh.morphed(i, std::array{sized.rim, sized.width}) -
                            point(0.5 * size.width.value(), 0, 0));
        normals.push_back(unitLength(mesh.vertices[i].normal));
    }
    const std::map<std::string, int> attributes{{"POSITION", glb.addVectors(positions)},
                                                {"NORMAL", glb.addVectors(normals)}};
    std::map<std::array<float, 4>, std::vector<std::uint32_t>> finishes;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const QVector4D& data = mesh.vertices[mesh.indices[i - i % 3]].data;
        finishes[{data.x(), data.y(), data.z(), data.w()}].push_back(mesh.indices[i]);
    }
    tinygltf::Mesh result;
    result.name = "wheel";
    for (const auto& [finish, indices] : finishes) {
        tinygltf::Material material;
        material.name = "wheel_" + std::to_string(result.primitives.size() + 1);
        material.doubleSided = true;
        material.pbrMetallicRoughness.baseColorFactor = {finish[0], finish[1], finish[2], 1.0};
        material.pbrMetallicRoughness.roughnessFactor = std::abs(finish[3]);
        material.pbrMetallicRoughness.metallicFactor = finish[3] < 0.0F ? 1.0 : 0.0;
        result.primitives.push_back(glb.primitive(indices, material));
        result.primitives.back().attributes = attributes;
    }
    glb.addMesh(result);
}

} // namespace

void exportGlb(const Tyre& tyre, const BakeOrder& order, const std::filesystem::path& path) {
    GlbBuilder glb;
    addTyre(glb, tyre, order);
    addWheel(glb, order.size);
    writeFile(path, glb.bytes());
}

} // namespace pitbench
