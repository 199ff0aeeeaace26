#include "views/theme/colour_scale.h"

#include "views/theme/theme.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace pitbench {

QColor scaleColour(double share) {
    constexpr std::array<QRgb, 5> stops{0x45398c, 0x2f6fa8, 0x1fa396, 0x6fcf5c, 0xf6e43a};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - below));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor mixtureColour(double heat) {
    return translucent(heat > 0.0 ? QColor(0xd55e00) : QColor(0x1f8ad6),
                       (theme().dark ? 0.85 : 0.65) * std::abs(heat));
}

void paintColourScale(QPainter& painter, const QRectF& area, const QString& low, const QString& high) {
    painter.setFont(fontOfSize(10));
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::AlignLeft | Qt::AlignVCenter, low);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, high);
    const QFontMetricsF metrics(painter.font());
    QRectF bar =
        area.adjusted(metrics.horizontalAdvance(low) + 6, 0, -metrics.horizontalAdvance(high) - 6, 0);
    bar = {bar.left(), area.center().y() - 3, bar.width(), 6};
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        gradient.setColorAt(share, scaleColour(share));
    }
    painter.fillRect(bar, gradient);
}

} // namespace pitbench
