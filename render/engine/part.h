#pragma once

#include "render/engine/frame_graph.h"
#include "render/meshes/mesh.h"

#include <QHash>
#include <QMatrix4x4>
#include <QVariant>

namespace Qt3DCore {
class QEntity;
class QNode;
} // namespace Qt3DCore
namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace pitbench {

/// Names of files in resources/shaders, and when they draw.
struct Shading {
    const char* vertex;
    const char* fragment;
    Stage stage;
    bool twoSided = false;
};

/// One mesh drawn with one shader. Its Qt3D nodes belong to `scene`.
class Part {
public:
    Part(Qt3DCore::QEntity* scene, const Shading& shading, const Mesh& mesh = squareMesh());

    void setMesh(const Mesh& mesh);
    void place(const QMatrix4x4& toWorld);
    void setVisible(bool visible);
    void set(const char* uniform, const QVariant& value);
    void set(const char* uniform, double value) { set(uniform, QVariant(static_cast<float>(value))); }
    void setImage(const char* sampler, const QImage& image);

private:
    Qt3DCore::QEntity* entity_;
    Qt3DRender::QMaterial* material_;
    Qt3DRender::QGeometryRenderer* renderer_;
    QHash<QByteArray, Qt3DRender::QParameter*> uniforms_;
};

/// A repeating, mipmapped texture as a uniform's value.
QVariant makeTexture(const QImage& image, Qt3DCore::QNode* owner);

} // namespace pitbench
