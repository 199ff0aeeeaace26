#include "render/engine/part.h"

#include "render/engine/gl_support.h"

#include <QPainter>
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
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

namespace pitbench {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

class StillImage : public QPaintedTextureImage {
public:
    explicit StillImage(QImage image) : image_(std::move(image)) {
        setSize(image_.size());
        update(); // setSize() does not paint at the default size, and Qt3D crashes on an unpainted image
    }

protected:
    void paint(QPainter* painter) override { painter->drawImage(0, 0, image_); }

private:
    QImage image_;
};

void addStates(QRenderPass& pass, const Shading& shading) {
    const bool solid = shading.stage == Stage::Solid;
    auto* depth = new QDepthTest;
    depth->setDepthFunction(solid || shading.stage == Stage::Veil ? QDepthTest::Less : QDepthTest::Always);
    pass.addRenderState(depth);
    auto* cull = new QCullFace;
    cull->setMode(solid && !shading.twoSided ? QCullFace::Back : QCullFace::NoCulling);
    pass.addRenderState(cull);
    if (!solid) {
        pass.addRenderState(new QNoDepthMask);
    }
    if (shading.stage == Stage::Shadow || shading.stage == Stage::Veil) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        pass.addRenderState(blend);
    }
}

QEffect* makeEffect(const Shading& shading) {
    const auto source = [](const char* name) {
        return QShaderProgram::loadSource(QUrl(QStringLiteral("qrc:/shaders/") + name));
    };
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(source(shading.vertex));
    program->setFragmentShaderCode(source(shading.fragment));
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
Qt3DCore::QBuffer* makeBuffer(const std::vector<T>& items, Qt3DCore::QNode* owner) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(QByteArray(reinterpret_cast<const char*>(items.data()), std::ssize(items) * sizeof(T)));
    return buffer;
}

Qt3DCore::QGeometry* makeGeometry(const Mesh& mesh) {
    auto* geometry = new Qt3DCore::QGeometry;
    const auto count = static_cast<uint>(mesh.vertices.size());
    Qt3DCore::QBuffer* vertices = makeBuffer(mesh.vertices, geometry);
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
    return geometry;
}

} // namespace

Part::Part(Qt3DCore::QEntity* scene, const Shading& shading, const Mesh& mesh)
    : entity_(new Qt3DCore::QEntity(scene)), material_(new QMaterial), renderer_(new QGeometryRenderer) {
    material_->setEffect(makeEffect(shading));
    entity_->addComponent(material_);
    entity_->addComponent(renderer_);
    setMesh(mesh);
    place({});
}

void Part::setMesh(const Mesh& mesh) {
    const Qt3DCore::QGeometry* old = renderer_->geometry();
    renderer_->setGeometry(makeGeometry(mesh));
    delete old;
}

/// A plain uniform, because QTransform takes a matrix apart and puts it together again.
void Part::place(const QMatrix4x4& toWorld) {
    set("toWorld", toWorld);
    set("normalToWorld", toWorld.inverted().transposed());
}

void Part::setVisible(bool visible) {
    entity_->setEnabled(visible);
}

void Part::set(const char* uniform, const QVariant& value) {
    if (QParameter*& parameter = uniforms_[uniform]; parameter == nullptr) {
        material_->addParameter(parameter = new QParameter(uniform, value));
    } else {
        parameter->setValue(value);
    }
}

void Part::setImage(const char* sampler, const QImage& image) {
    const QParameter* parameter = uniforms_.value(sampler);
    const QAbstractTexture* old =
        parameter == nullptr ? nullptr : parameter->value().value<QAbstractTexture*>();
    set(sampler, makeTexture(image, material_));
    delete old;
}

QVariant makeTexture(const QImage& image, Qt3DCore::QNode* owner) {
    auto* texture = new QTexture2D(owner);
    texture->addTextureImage(new StillImage(image));
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(glSupport().fullQuality ? QAbstractTexture::LinearMipMapLinear
                                                           : QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    // Mesa's software filter can take minutes over one frame that has a horizon in it.
    texture->setMaximumAnisotropy(glSupport().fullQuality && !glSupport().software ? 8.0F : 1.0F);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    return QVariant::fromValue<QAbstractTexture*>(texture);
}

} // namespace pitbench
