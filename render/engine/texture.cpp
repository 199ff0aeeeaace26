#include "render/engine/texture.h"

#include "render/engine/canvas.h"
#include "render/engine/gl_support.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace pitbench {
namespace {

using namespace Qt3DRender;

class Pixels : public QTextureImageDataGenerator {
public:
    Pixels(QImage image, bool isColour) : image_(std::move(image)), isColour_(isColour) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setImage(image_);
        data->setFormat(isColour_ ? QOpenGLTexture::SRGB8_Alpha8 : QOpenGLTexture::RGBA8_UNorm);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    QT3D_FUNCTOR(Pixels)

private:
    QImage image_;
    bool isColour_;
};

/// QPaintedTextureImage would multiply the colours by alpha, which here is a channel like any other.
class StillImage : public QAbstractTextureImage {
public:
    explicit StillImage(QTextureImageDataGeneratorPtr pixels) : pixels_(std::move(pixels)) {}

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return pixels_; }

private:
    QTextureImageDataGeneratorPtr pixels_;
};

} // namespace

Texture::Texture(Canvas& canvas, Content content, const QImage& image)
    : canvas_(&canvas), content_(content), texture_(new QTexture2D(canvas.root())) {
    const GlSupport& gl = glSupport();
    texture_->setGenerateMipMaps(true);
    texture_->setMinificationFilter(gl.software ? QAbstractTexture::LinearMipMapNearest
                                                : QAbstractTexture::LinearMipMapLinear);
    texture_->setMagnificationFilter(QAbstractTexture::Linear);
    // Mesa's software filter can take minutes over one frame that has a horizon in it.
    texture_->setMaximumAnisotropy(gl.fullQuality && !gl.software ? 8.0F : 1.0F);
    texture_->wrapMode()->setX(QTextureWrapMode::Repeat);
    texture_->wrapMode()->setY(content == Content::Tiling ? QTextureWrapMode::Repeat
                                                          : QTextureWrapMode::ClampToEdge);
    if (!image.isNull()) {
        setImage(image);
    }
}

Texture::~Texture() {
    delete texture_;
}

void Texture::setImage(const QImage& image) {
    qDeleteAll(texture_->textureImages());
    texture_->addTextureImage(
        new StillImage(QSharedPointer<Pixels>::create(image, content_ == Content::Colour)));
    canvas_->touch();
}

QVariant Texture::value() const {
    return QVariant::fromValue(texture_);
}

} // namespace pitbench
