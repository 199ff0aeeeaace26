#include "render/scenes/caption.h"

#include "render/engine/canvas.h"

#include <QPainter>
#include <QVector2D>

namespace pitbench {
namespace {

constexpr QSize imageSize(768, 96);
constexpr double halfHeight = 0.065;

} // namespace

Caption::Caption(const Group& scene)
    : canvas_(&scene.canvas()), part_(scene, {"caption.vert", "caption.frag", Stage::Veil}),
      texture_(scene.canvas(), Texture::Content::Data) {
    part_.setVisible(false);
}

void Caption::show(const QString& text, const QVector3D& under, double room) {
    part_.setVisible(!text.isEmpty());
    if (text.isEmpty()) {
        return;
    }
    if (std::exchange(text_, text) != text) {
        QImage image(imageSize, QImage::Format_RGBX8888);
        image.fill(Qt::black);
        QPainter painter(&image);
        QFont font("Inter");
        font.setPixelSize(60);
        font.setWeight(QFont::Medium);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(
            image.rect(), Qt::AlignCenter,
            painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, image.width() - 40));
        painter.end();
        texture_.setImage(image);
        part_.set("text", texture_.value());
    }
    const double halfWidth = halfHeight * imageSize.width() / imageSize.height() / canvas_->aspect();
    part_.set("halfSize", std::min(room / halfWidth, 1.0) * QVector2D(halfWidth, halfHeight));
    part_.set("anchor", under);
}

} // namespace pitbench
