#pragma once

#include "render/viewport.h"

#include <QImage>

namespace pitbench {

/// A 3D view alone on the screen. Any warning, which is how a broken shader shows, fails the test.
class BareViewport : public Viewport {
public:
    explicit BareViewport(QSize size);

    /// Drags the pointer by this much.
    void turn(QPoint by);
};

/// The view as it is on the screen, once it has finished drawing.
QImage look(const Viewport& viewport);

/// The mean difference of two pictures in `area`, from 0 to 255; an empty area means all of them.
double difference(const QImage& a, const QImage& b, QRectF area = {});

/// The pixels in `area` that pass a test.
struct Blob {
    Blob(const QImage& image, const std::function<bool(QPoint)>& passes, QRectF area = {});

    int count = 0;
    QRect bounds;
    QPointF centre;
};

int countPixels(const QImage& image, const std::function<bool(QColor)>& wanted);

} // namespace pitbench
