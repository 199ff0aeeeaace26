#pragma once

#include "render/engine/frame_graph.h"
#include "render/meshes/mesh.h"

#include <QHash>
#include <QMatrix4x4>
#include <QVariant>

namespace Qt3DCore {
class QBuffer;
class QEntity;
} // namespace Qt3DCore
namespace Qt3DRender {
class QMaterial;
class QParameter;
} // namespace Qt3DRender

namespace pitbench {

class Canvas;

/// Named values for shaders. Setting one to what it already is costs no frame.
class Uniforms {
public:
    Uniforms(Canvas& canvas, std::function<void(Qt3DRender::QParameter*)> add)
        : canvas_(&canvas), add_(std::move(add)) {}

    void set(const QByteArray& name, const QVariant& value);
    void set(const QByteArray& name, double value) { set(name, QVariant(static_cast<float>(value))); }

private:
    Canvas* canvas_;
    std::function<void(Qt3DRender::QParameter*)> add_;
    QHash<QByteArray, Qt3DRender::QParameter*> parameters_;
};

/// Parts that show and hide together, under one kind of light.
class Group {
public:
    enum class Light { Sky, Studio };

    explicit Group(Canvas& canvas, Light light = Light::Sky);

    /// A group inside this one.
    Group inner() const;

    void setVisible(bool visible);
    Canvas& canvas() const { return *canvas_; }

private:
    friend class Part;

    Canvas* canvas_;
    Light light_;
    Qt3DCore::QEntity* entity_;
};

/// Names of files in resources/shaders, and when they draw.
struct Shading {
    const char* vertex;
    const char* fragment;
    Stage stage;
    bool twoSided = false;
};

/// One mesh drawn with one shader. Its Qt3D nodes belong to the group.
class Part : public Uniforms {
public:
    Part(const Group& group, const Shading& shading, const Mesh& mesh = squareMesh());

    void setMesh(const Mesh& mesh);

    /// For lean frames. A software renderer shades whole blocks of pixels for each triangle that touches
    /// them, so small triangles cost several times their area.
    void setCoarseMesh(const Mesh& mesh);

    /// Rewrites the vertices of the present mesh, which keeps its size.
    void setVertices(const std::vector<Vertex>& vertices);

    void place(const QMatrix4x4& toWorld);
    void setVisible(bool visible) { own_.setVisible(visible); }

private:
    Part(const Group& own, Qt3DRender::QMaterial* material);

    Qt3DCore::QEntity* addEntity();

    Group own_;
    Qt3DRender::QMaterial* material_;
    Qt3DCore::QEntity* fine_;
    Qt3DCore::QEntity* coarse_ = nullptr;
    Qt3DCore::QBuffer* vertices_ = nullptr;
};

} // namespace pitbench
