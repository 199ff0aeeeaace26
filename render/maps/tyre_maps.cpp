#include "render/maps/maps.h"

#include <QPainter>
#include <QPainterPath>

#include <bit>

namespace pitbench {
namespace {

QImage softened(const QImage& image, int factor) {
    return image.scaled(image.size() / factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QPen cutter(double depth, double width) {
    const auto level = static_cast<float>(1.0 - depth);
    return {QColor::fromRgbF(level, level, level), width, Qt::SolidLine, Qt::RoundCap};
}

/// A cut that sweeps back from near the centre to the shoulder, on both halves.
void drawCut(QPainter& painter, double at, double stagger, double from, double to) {
    for (const double side : {-1.0, 1.0}) {
        QPainterPath path;
        for (int step = 0; step <= 12; ++step) {
            const double out = std::lerp(from, to, step / 12.0);
            const QPointF next(at + (side > 0.0 ? stagger : 0.0) + 0.2 * std::sin(2.9 * out),
                               0.5 + side * out);
            step == 0 ? path.moveTo(next) : path.lineTo(next);
        }
        painter.drawPath(path);
    }
}

/// In units of the tread's width, on a tyre about eight widths round.
void drawTread(QPainter& painter, const Tyre::Tread& tread, double pitch) {
    const bool fine = tread.blocks >= 40;
    const int reach = static_cast<int>(0.25 / pitch) + 2;
    for (int repeat = -reach; repeat <= 1 && tread.blocks > 0; ++repeat) {
        if (fine) {
            painter.setPen(cutter(0.5, 0.006));
            drawCut(painter, (repeat + 0.5) * pitch, pitch / 2, 0.0, 0.42);
        }
        painter.setPen(cutter(0.82, fine ? 0.018 : 0.026));
        drawCut(painter, repeat * pitch, pitch / 2, fine ? 0.075 : 0.19, 0.5);
    }
    painter.setPen(cutter(1.0, 0.042));
    for (int groove = 0; groove < tread.grooves; ++groove) {
        const double y = 0.5 + (groove - 0.5 * (tread.grooves - 1)) * 0.74 / (tread.grooves + 1);
        painter.drawLine(QLineF(-1, y, 2, y));
    }
    if (tread.grooves == 0 && tread.blocks == 0) {
        // A slick shows its wear by small pits.
        painter.setPen(cutter(0.9, 0.018));
        painter.drawPoints(QPolygonF{{pitch / 2, 0.22}, {pitch / 2, 0.5}, {pitch / 2, 0.78}});
    }
}

} // namespace

int treadPitches(const Tyre::Tread& tread) {
    return tread.blocks > 0 ? tread.blocks : 8;
}

QImage treadMap(const Tyre::Tread& tread) {
    constexpr int across = 512;
    const double pitch = 8.0 / treadPitches(tread);
    QImage image(std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(across * pitch))), 1024),
                 across, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(image.width() / pitch, across);
    drawTread(painter, tread, pitch);
    painter.end();

    const QImage soft = softened(image, 4);
    const QImage mean = image.scaled(1, across, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y,
                           qRgb(qRed(image.pixel(x, y)), qRed(mean.pixel(0, y)), qRed(soft.pixel(x, y))));
        }
    }
    return image;
}

QImage sidewallMap(const std::string& name, const TyreSize& size) {
    QImage image(2048, 256, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);

    // Letters keep their shape whatever the sidewall's height, unless they would overrun their place.
    const double halfRound = std::numbers::pi * (size.rimRadius() + 0.5 * size.sidewall()).value();
    const double stretch = (image.width() / halfRound) / (image.height() / size.sidewall().value());
    const auto write = [&](const QString& text, double centre, double room, int height,
                           const QColor& colour) {
        QFont font("Inter");
        font.setPixelSize(height);
        font.setWeight(QFont::Black);
        font.setLetterSpacing(QFont::PercentageSpacing, 108);
        QPainterPath path;
        path.addText(0, 0, font, text);
        const QRectF bounds = path.boundingRect();
        const double scale = std::min(1.25 * stretch, room / std::max(bounds.width(), 1.0));
        QTransform place;
        place.translate(centre, 128 + 0.36 * height)
            .shear(-0.18 * scale, 0)
            .scale(scale, 1)
            .translate(-bounds.center().x(), 0);
        painter.fillPath(place.map(path), colour);
    };
    write(QString::fromStdString(name).simplified().left(40).toUpper(), 620, 1050, 118, Qt::magenta);
    write(QString::fromStdString(formatTyreSize(size)), 1620, 620, 66, QColor(120, 0, 255));
    for (const int y : {38, 206}) {
        painter.fillRect(0, y, image.width(), 5, Qt::blue);
    }
    painter.end();
    return image;
}

} // namespace pitbench
