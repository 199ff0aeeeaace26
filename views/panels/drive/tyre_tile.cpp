#include "views/panels/drive/tyre_tile.h"

#include "model/document/qt_text.h"
#include "model/physics/grip.h"
#include "model/physics/pressure.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace pitbench {
namespace {

constexpr int trailLength = 14;

/// Blue below the target, green on it and red above; `offset` is 1 at the edge of the target.
QColor verdict(double offset) {
    if (std::abs(offset) <= 1.0) {
        return theme().good;
    }
    return offset > 0.0 ? theme().bad : QColor(theme().dark ? 0x7db8ff : 0x1f68c4);
}

} // namespace

TyreTile::TyreTile(int wheel, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), wheel_(wheel), units_(&units) {
    setAccessibleName(tr("%1 tyre").arg(wheelLabel(wheel)));
    setToolTip(tr("Mean surface temperature, and live and cold pressure.\nBelow are each zone's temperature "
                  "and durability, as they lie on the car.\nThe ellipse is the grip at "
                  "this load; the dot is the force now, seen from above."));
    setMinimumSize(168, 104);
}

void TyreTile::display(const Frame& frame) {
    if (frame.run != frame_.run) {
        trail_.clear();
    }
    if (frame.state.steps != frame_.state.steps || trail_.empty()) {
        trail_ << QPointF(lane(frame.state.wheels.fy, wheel_), lane(frame.state.wheels.fx, wheel_));
        trail_ = trail_.last(std::min<qsizetype>(trail_.size(), trailLength));
    }
    frame_ = frame;
    update();
}

void TyreTile::paintEvent(QPaintEvent* /*event*/) {
    if (frame_.parameters == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().border, 1));
    painter.setBrush(translucent(theme().window, 0.45));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const QRectF inner = QRectF(rect()).adjusted(9, 6, -7, -8);
    paintFigures(painter, inner);
    const double side = std::min(inner.width() - 74, inner.height() - 20);
    paintEllipse(painter,
                 QRectF(inner.right() - side, inner.top() + (inner.height() - 20 - side) / 2, side, side));
}

void TyreTile::paintFigures(QPainter& painter, const QRectF& area) const {
    const Fitment& fitment = frame_.parameters->fitment(wheel_);
    const TyreState& tyre = frame_.state.tyres[wheel_];
    const double lineHeight = std::min((area.height() - 18) / 4, 23.0);
    double top = area.top();
    const auto line = [&](const QString& text, const QColor& colour, const QFont& font) {
        painter.setPen(colour);
        painter.setFont(font);
        painter.drawText(QRectF(area.left(), std::exchange(top, top + lineHeight), area.width(), lineHeight),
                         Qt::AlignVCenter, text);
    };
    const Unit& pressureUnit = units_->shown(unit::bar);
    const auto pressure = [&](Pressure value) {
        return QString::number(pressureUnit.fromSi(value.value()), 'f',
                               pressureUnit.decimalsFor(unit::bar(0.01).value()));
    };
    const Temperature heat = tyre.blown ? tyre.rim : tyre.temperature.surface();
    painter.setPen(theme().muted);
    painter.setFont(fontOfSize(11));
    painter.drawText(QRectF(area.left() + 22, top, 60, lineHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(
                         tyre.blown ? tr("rim") : toQt(fitment.tyre.name).simplified(), Qt::ElideRight, 60));
    line(wheelLabel(wheel_), wheelColour(wheel_), fontOfSize(12, QFont::Bold));
    line(QString("%1 %2")
             .arg(qRound(units_->number(heat.value(), unit::celsius)))
             .arg(toQt(units_->shown(unit::celsius).symbol)),
         tyre.blown ? theme().bad : verdict(windowOffset(fitment.tyre, heat) / bestWindow),
         fontOfSize(15, QFont::DemiBold));
    line(pressure(tyre.pressure) + ' ' + toQt(pressureUnit.symbol),
         verdict((tyre.pressure - fitment.tyre.pressure.optimum) / optimumBand),
         fontOfSize(15, QFont::DemiBold));
    line(tr("cold %1").arg(pressure(fitment.coldTarget())), theme().muted, fontOfSize(11));

    const QRectF bottom(area.left(), area.bottom() - 14, area.width(), 14);
    const bool fading = tyre.durability() < fitment.tyre.wear.gripThreshold;
    paintZones(painter, bottom.adjusted(0, -2, -46, 3));
    painter.setPen(fading ? theme().bad : theme().text);
    painter.drawText(bottom, Qt::AlignRight | Qt::AlignVCenter,
                     tyre.blown ? tr("blown") : QString("%1%").arg(100.0 * tyre.durability(), 0, 'f', 1));
}

/// As they lie on the car, with the inner shoulder towards its middle.
void TyreTile::paintZones(QPainter& painter, const QRectF& area) const {
    const Tyre& compound = frame_.parameters->fitment(wheel_).tyre;
    const TyreState& tyre = frame_.state.tyres[wheel_];
    const double width = area.width() / 3.0;
    for (int place = 0; place < 3; ++place) {
        const std::size_t zone = isLeft(wheel_) ? 2 - place : place;
        const QRectF cell(area.left() + place * width, area.top(), width - 3, area.height());
        const Temperature heat = tyre.temperature.zones[zone];
        painter.setPen(verdict(windowOffset(compound, heat) / bestWindow));
        painter.drawText(cell.adjusted(0, 0, 0, -5), Qt::AlignCenter,
                         QString("%1°").arg(qRound(units_->number(heat.value(), unit::celsius))));
        paintMeter(painter, cell.adjusted(0, cell.height() - 4, 0, 0), tyre.tread[zone],
                   tyre.tread[zone] < compound.wear.gripThreshold ? theme().bad : wheelColour(wheel_));
    }
}

void TyreTile::paintEllipse(QPainter& painter, const QRectF& area) const {
    const WheelState& w = frame_.state.wheels;
    const double fullScale = 0.42 * frame_.state.loading.mass * gravity.value() *
                             frame_.parameters->fitment(wheel_).tyre.longitudinal.d;
    const double load = lane(w.load, wheel_);
    const double scale = 0.5 * area.width() / std::max(fullScale, load * lane(max(w.peakX, w.peakY), wheel_));
    const QPointF centre = area.center();
    painter.setPen(QPen(theme().border, 1));
    painter.drawLine(QLineF(area.left(), centre.y(), area.right(), centre.y()));
    painter.drawLine(QLineF(centre.x(), area.top(), centre.x(), area.bottom()));
    painter.setPen(QPen(wheelColour(wheel_), 1.5));
    painter.setBrush(translucent(wheelColour(wheel_), 0.12));
    painter.drawEllipse(centre, scale * load * lane(w.peakY, wheel_), scale * load * lane(w.peakX, wheel_));

    QPolygonF path;
    for (const QPointF& force : trail_) {
        path << centre - scale * force;
    }
    painter.setPen(QPen(translucent(theme().text, 0.35), 1));
    painter.drawPolyline(path);
    painter.setPen(Qt::NoPen);
    painter.setBrush(std::hypot(lane(w.slipX, wheel_), lane(w.slipY, wheel_)) > 1.0 &&
                             frame_.state.speed() > 1.0
                         ? theme().bad
                         : theme().text);
    painter.drawEllipse(path.back(), 3.0, 3.0);
}

} // namespace pitbench
