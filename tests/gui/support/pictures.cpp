#include "tests/gui/support/pictures.h"

#include <QRegularExpression>
#include <QScreen>
#include <QTest>
#include <QWindow>

namespace pitbench {
namespace {

QRect pixelsIn(const QImage& image, QRectF area) {
    return area.isEmpty()
               ? image.rect()
               : QTransform::fromScale(image.width(), image.height()).mapRect(area).toRect() & image.rect();
}

} // namespace

BareViewport::BareViewport(QSize size) {
    QTest::failOnWarning(QRegularExpression(".*"));
    resize(size);
    show();
    QVERIFY(QTest::qWaitForWindowExposed(this));
}

void BareViewport::turn(QPoint by) {
    const QPoint from = rect().center() - by / 2;
    QTest::mousePress(nativeWindow(), Qt::LeftButton, {}, from);
    QTest::mouseMove(nativeWindow(), from + by);
    QTest::mouseRelease(nativeWindow(), Qt::LeftButton, {}, from + by);
}

QImage look(const Viewport& viewport) {
    for (int calm = 0, tries = 0; calm < 2 && tries < 1500; ++tries) {
        QTest::qWait(20);
        calm = viewport.isSettled() ? calm + 1 : 0;
    }
    const QPoint corner = viewport.mapToGlobal(QPoint());
    return viewport.screen()
        ->grabWindow(0, corner.x(), corner.y(), viewport.width(), viewport.height())
        .toImage();
}

double difference(const QImage& a, const QImage& b, QRectF area) {
    const QRect pixels = pixelsIn(a, area);
    double total = 0.0;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            total += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
        }
    }
    return total / (pixels.width() * pixels.height());
}

Blob::Blob(const QImage& image, const std::function<bool(QPoint)>& passes, QRectF area) {
    const QRect pixels = pixelsIn(image, area);
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            if (passes({x, y})) {
                ++count;
                bounds |= QRect(x, y, 1, 1);
                centre += QPointF(x, y);
            }
        }
    }
    centre /= std::max(count, 1);
}

int countPixels(const QImage& image, const std::function<bool(QColor)>& wanted) {
    int count = 0;
    for (int i = 0; i < image.width() * image.height(); ++i) {
        count += wanted(image.pixelColor(i % image.width(), i / image.width())) ? 1 : 0;
    }
    return count;
}

} // namespace pitbench
