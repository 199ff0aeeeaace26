#include "views/panels/tyres/wear_gauge.h"

#include "views/theme/theme.h"

#include <QPainter>

namespace pitbench {
namespace {

constexpr double inset = 6.0; // half the slider's handle
constexpr double barHeight = 16.0;

} // namespace

WearGauge::WearGauge(QWidget* parent) : QWidget(parent) {
    setFixedHeight(32);
    setAccessibleName(tr("Stages of wear"));
}

void WearGauge::display(const Tyre& tyre, double durability) {
    layers_ = tyre.wearLayers;
    threshold_ = tyre.wear.gripThreshold;
    durability_ = durability;
    update();
}

void WearGauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOfSize(10));
    const auto xOf = [&](double durability) { return inset + durability * (width() - 2.0 * inset); };

    // Each stage runs from where its layer begins to where the next one does.
    const QStringList names{tr("faded"), tr("scuffed"), tr("bald"), tr("cords")};
    for (int i = 0; i < names.size(); ++i) {
        const double from = layers_[i].from;
        double to = 0.0;
        for (const WearLayer& other : layers_) {
            to = other.strength > 0.0 && other.from < from ? std::max(to, other.from) : to;
        }
        if (layers_[i].strength > 0.0) {
            const bool reached = durability_ < from;
            const QRectF bar(xOf(to) + 1.0, 0.0, xOf(from) - xOf(to) - 2.0, barHeight);
            painter.setPen(Qt::NoPen);
            painter.setBrush(reached ? translucent(theme().accent, 0.22 + 0.1 * i)
                                     : translucent(theme().muted, 0.18));
            painter.drawRoundedRect(bar, 3, 3);
            painter.setPen(reached ? theme().text : theme().muted);
            painter.drawText(
                bar, Qt::AlignCenter,
                painter.fontMetrics().elidedText(names[i], Qt::ElideRight, static_cast<int>(bar.width())));
        }
    }

    const double x = xOf(threshold_);
    const QColor colour = durability_ < threshold_ ? theme().warning : theme().muted;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{{x, barHeight + 2.0}, {x + 4.5, barHeight + 11.0}, {x - 4.5, barHeight + 11.0}});
    painter.setPen(colour);
    const bool onRight = threshold_ < 0.5;
    painter.drawText(
        QRectF(onRight ? x + 8.0 : 0.0, barHeight, onRight ? width() : x - 8.0, height() - barHeight - 1.0),
        Qt::AlignVCenter | (onRight ? Qt::AlignLeft : Qt::AlignRight),
        tr("grip falls below %1%").arg(qRound(100.0 * threshold_)));
}

} // namespace pitbench
