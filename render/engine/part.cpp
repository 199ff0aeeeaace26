#include "render/engine/part.h"

#include "render/engine/canvas.h"

#include <QUrl>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTechnique>

namespace pitbench {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

void addStates(QRenderPass& pass, const Shading& shading) {
    const Stage stage = shading.stage;
    auto* depth = new QDepthTest;
    depth->setDepthFunction(stage < Stage::Gather ? QDepthTest::LessOrEqual : QDepthTest::Always);
    pass.addRenderState(depth);
    auto* cull = new QCullFace;
    cull->setMode(stage == Stage::Solid && !shading.twoSided ? QCullFace::Back : QCullFace::NoCulling);
    pass.addRenderState(cull);
    if (stage > Stage::Field) {
        pass.addRenderState(new QNoDepthMask);
    }
    if (stage > Stage::Backdrop && stage < Stage::Present) {
        // Shaders give colour times coverage, so that light can be added as well as laid over.
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgba(QBlendEquationArguments::One);
        blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass.addRenderState(blend);
    }
}

QEffect* makeEffect(const Shading& shading, Group::Light light) {
    const auto source = [](const char* name) {
        return QShaderProgram::loadSource(QUrl(QStringLiteral("qrc:/shaders/") + name));
    };
    // A software renderer runs both sides of a branch, so the light is chosen when compiling.
    QByteArray fragment = source(shading.fragment);
    fragment.insert(fragment.indexOf('\n') + 1, light == Group::Light::Studio ? "#define STUDIO\n" : "");
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(source(shading.vertex));
    program->setFragmentShaderCode(fragment);
    auto* key = new QFilterKey;
    key->setName(stageKey);
    key->setValue(static_cast<int>(shading.stage));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(key);
    addStates(*pass, shading);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    return effect;
}

template <class T>
QByteArray bytesOf(const std::vector<T>& items) {
    return QByteArray(reinterpret_cast<const char*>(items.data()), std::ssize(items) * sizeof(T));
}

template <class T>
Qt3DCore::QBuffer* makeBuffer(const std::vector<T>& items, Qt3DCore::QNode* owner) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(bytesOf(items));
    return buffer;
}

/// Returns the buffer of vertices.
Qt3DCore::QBuffer* replaceGeometry(const Qt3DCore::QEntity& entity, const Mesh& mesh) {
    auto* geometry = new Qt3DCore::QGeometry;
    Qt3DCore::QBuffer* vertices = makeBuffer(mesh.vertices, geometry);
    const auto count = static_cast<uint>(mesh.vertices.size());
    const auto addMember = [&](const char* name, uint size, uint offset) {
        geometry->addAttribute(
            new QAttribute(vertices, name, QAttribute::Float, size, count, offset, sizeof(Vertex)));
    };
    addMember("vertexPosition", 3, offsetof(Vertex, position));
    addMember("vertexNormal", 3, offsetof(Vertex, normal));
    addMember("vertexData", 4, offsetof(Vertex, data));
    const auto addDeltas = [&](const QString& name, const std::vector<QVector3D>& deltas) {
        if (!deltas.empty()) {
            geometry->addAttribute(
                new QAttribute(makeBuffer(deltas, geometry), name, QAttribute::Float, 3, count));
        }
    };
    for (std::size_t slot = 0; slot < mesh.morphs.size(); ++slot) {
        addDeltas(QStringLiteral("morphPosition%1").arg(slot), mesh.morphs[slot].positions);
        addDeltas(QStringLiteral("morphNormal%1").arg(slot), mesh.morphs[slot].normals);
    }
    auto* indices = new QAttribute(makeBuffer(mesh.indices, geometry), QAttribute::UnsignedInt, 1,
                                   static_cast<uint>(mesh.indices.size()));
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);

    QGeometryRenderer* renderer = entity.componentsOfType<QGeometryRenderer>().front();
    const Qt3DCore::QGeometry* old = renderer->geometry();
    renderer->setGeometry(geometry);
    delete old;
    return vertices;
}

} // namespace

void Uniforms::set(const QByteArray& name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter == nullptr) {
        add_(parameter = new QParameter(name, value));
    } else if (parameter->value() == value) {
        return;
    }
    parameter->setValue(value);
    canvas_->touch();
}

Group::Group(Canvas& canvas, Light light)
    : canvas_(&canvas), light_(light), entity_(new Qt3DCore::QEntity(canvas.root())) {}

Group Group::inner() const {
    Group group = *this;
    group.entity_ = new Qt3DCore::QEntity(entity_);
    return group;
}

void Group::setVisible(bool visible) {
    if (entity_->isEnabled() != visible) {
        entity_->setEnabled(visible);
        canvas_->touch();
    }
}

Part::Part(const Group& own, QMaterial* material)
    : Uniforms(own.canvas(), [material](QParameter* uniform) { material->addParameter(uniform); }), own_(own),
      material_(material), fine_(addEntity()) {}

Part::Part(const Group& group, const Shading& shading, const Mesh& mesh)
    : Part(group.inner(), new QMaterial) {
    material_->setEffect(makeEffect(shading, group.light_));
    setMesh(mesh);
    place({});
}

Qt3DCore::QEntity* Part::addEntity() {
    auto* entity = new Qt3DCore::QEntity(own_.entity_);
    entity->addComponent(material_);
    entity->addComponent(new QGeometryRenderer);
    return entity;
}

void Part::setMesh(const Mesh& mesh) {
    vertices_ = replaceGeometry(*fine_, mesh);
    own_.canvas().touch();
}

void Part::setCoarseMesh(const Mesh& mesh) {
    if (coarse_ == nullptr) {
        own_.canvas().addLevels({fine_, coarse_ = addEntity()});
    }
    replaceGeometry(*coarse_, mesh);
    own_.canvas().touch();
}

void Part::setVertices(const std::vector<Vertex>& vertices) {
    vertices_->setData(bytesOf(vertices));
    own_.canvas().touch();
}

/// A plain uniform, because QTransform takes a matrix apart and puts it together again.
void Part::place(const QMatrix4x4& toWorld) {
    set("toWorld", toWorld);
    set("normalToWorld", toWorld.inverted().transposed());
}

} // namespace pitbench
