#pragma once

#include <QImage>
#include <QVariant>

namespace Qt3DRender {
class QAbstractTexture;
} // namespace Qt3DRender

namespace pitbench {

class Canvas;

/// An image on the graphics device, mipmapped and repeating sideways. Its top row is v = 0.
class Texture {
public:
    enum class Content {
        Tiling, ///< Linear data that repeats downwards too.
        Data,
        Colour, ///< In sRGB.
    };

    Texture(Canvas& canvas, Content content, const QImage& image = {});
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    void setImage(const QImage& image);

    /// For a sampler uniform.
    QVariant value() const;

private:
    Canvas* canvas_;
    Content content_;
    Qt3DRender::QAbstractTexture* texture_;
};

} // namespace pitbench
