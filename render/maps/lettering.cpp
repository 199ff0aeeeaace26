#include "render/maps/lettering.h"

#include "render/maps/texels.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace pitbench {
namespace {

constexpr int columns = 2048;
constexpr int rows = 256;
constexpr int longestText = 80;

struct Style {
    double centre; ///< These four are shares of the map.
    double room;
    double middle;
    double height;
    QFont::Weight weight;
    double width = 1.0;
    double slant = 0.0;
};

/// Letters keep their shape on any sidewall. Text that would overrun its room is made smaller.
QPainterPath outlineOf(const QString& text, const Style& style, double shape) {
    QFont font("Inter");
    font.setPixelSize(100);
    font.setWeight(style.weight);
    font.setLetterSpacing(QFont::PercentageSpacing, 109);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, 0, font, text);
    const double capitals = QFontMetricsF(font).capHeight();
    const QRectF bounds = path.boundingRect();
    const double tall = style.height * rows / capitals;
    const double wide = style.height * style.width * columns / (shape * capitals);
    const double fit = std::min(style.room * columns / (wide * std::max(bounds.width(), 1.0)), 1.0);
    QTransform place;
    place.translate(style.centre * columns, style.middle * rows)
        .scale(wide * fit, tall * std::min(1.3 * fit, 1.0))
        .shear(-style.slant, 0)
        .translate(-bounds.center().x(), 0.5 * capitals);
    return place.map(path);
}

QString tidied(const std::string& text) {
    const QString line = QString::fromStdString(text).simplified();
    return line.size() > longestText ? line.left(longestText - 1) + "…" : line;
}

} // namespace

Lettering Lettering::of(const Tyre& tyre, const TyreSize& size) {
    const Sidewall& wall = tyre.sidewall;
    if (!wall.lettered) {
        return {};
    }
    const QString sizeText = QString::fromStdString(formatTyreSize(size)).replace('R', " R");
    return {wall.model.empty() ? tidied(tyre.name).toUpper() : tidied(wall.model),
            QString(sizeText + "  " + tidied(wall.rating)).trimmed(), tidied(wall.construction).toUpper(),
            std::numbers::pi *
                ((size.rimRadius() + 0.5 * size.sidewall()) / (0.85 * size.sidewall())).value()};
}

QImage letteringMap(const Lettering& lettering) {
    QImage drawn(columns, rows, QImage::Format_RGB32);
    drawn.fill(Qt::black);
    QPainter painter(&drawn);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto write = [&](const QString& text, const Style& style, int paint, int relief) {
        painter.fillPath(outlineOf(text, style, lettering.shape), QColor(paint, relief, 0));
    };
    write(lettering.model, {0.25, 0.46, 0.385, 0.3, QFont::Black, 1.55, 0.22}, 255, 255);
    write(lettering.size, {0.75, 0.36, 0.385, 0.19, QFont::Bold, 1.2}, 0, 255);
    write(lettering.construction, {0.75, 0.42, 0.668, 0.075, QFont::Bold, 1.3}, 0, 170);
    painter.end();

    // A short blur gives each letter its bevel.
    Relief sharp(columns, rows);
    Relief relief(columns, rows);
    const auto* pixels = reinterpret_cast<const QRgb*>(drawn.constBits());
    std::transform(pixels, pixels + sharp.values.size(), sharp.values.begin(),
                   [](QRgb pixel) { return qGreen(pixel) / 255.0F; });
    forEachRow(rows, [&](int y) {
        for (int x = 0; x < columns; ++x) {
            relief.at(x, y) =
                0.2F * (sharp(x, y) + sharp(x - 1, y) + sharp(x + 1, y) + sharp(x, y - 1) + sharp(x, y + 1));
        }
    });
    const Texels map(columns, rows);
    forEachRow(rows, [&](int y) {
        for (int x = 0; x < columns; ++x) {
            map.set(
                x, y,
                {qRed(pixels[y * columns + x]) / 255.0F, relief(x, y), 128.0F / 255.0F + relief.lean(x, y)});
        }
    });
    return map.image;
}

} // namespace pitbench
