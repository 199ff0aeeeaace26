#include "views/panels/drive/dashboard.h"

#include "model/document/qt_text.h"
#include "model/formats/run_summary.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace pitbench {
namespace {

constexpr double margin = 12;
constexpr double rowHeight = 19;

QString gearName(int gear) {
    if (gear > 0) {
        return QString::number(gear);
    }
    return gear == 0 ? QStringLiteral("N") : QStringLiteral("R");
}

QString lapText(double seconds) {
    return seconds > 0.0 ? toQt(formatLapTime(seconds)) : QStringLiteral("–");
}

} // namespace

Dashboard::Dashboard(const DisplayUnits& units, QWidget* parent) : QWidget(parent), units_(&units) {
    setAccessibleName(tr("Dashboard"));
    setMinimumHeight(196); // without the map
}

void Dashboard::display(const Frame& frame) {
    if (frame_.parameters != nullptr && frame_.parameters->course != frame.parameters->course) {
        map_ = {};
    }
    frame_ = frame;
    setAccessibleDescription(tr("%1 km/h in gear %2")
                                 .arg(qRound(unit::kilometrePerHour.fromSi(frame.state.speed())))
                                 .arg(gearName(frame.state.powertrain.gear)));
    update();
}

void Dashboard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (frame_.parameters == nullptr) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintSpeed(painter);
    const double bottom = paintRows(painter, 72) + 6;
    if (frame_.parameters->scenario.usesTrack() && height() - bottom > 50) {
        paintMap(painter, QRectF(margin, bottom, width() - 2 * margin, height() - bottom - 8));
    }
}

void Dashboard::paintSpeed(QPainter& painter) const {
    const PowertrainState& power = frame_.state.powertrain;
    const QRectF area(margin, 4, width() - 2 * margin, 48);
    painter.setPen(theme().text);
    painter.setFont(fontOfSize(38, QFont::DemiBold));
    painter.drawText(QRectF(area.topLeft(), QSizeF(78, 48)), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(qRound(units_->number(frame_.state.speed(), unit::kilometrePerHour))));
    painter.setPen(theme().accent);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, gearName(power.gear));
    painter.setPen(theme().muted);
    painter.setFont(fontOfSize(12));
    painter.drawText(QPointF(margin + 84, 42), toQt(units_->shown(unit::kilometrePerHour).symbol));
    const double revs = power.engineSpeed / frame_.parameters->vehicle().engine.limiter;
    paintMeter(painter, QRectF(margin, 56, area.width(), 8), revs,
               revs > 0.92 ? theme().bad : theme().accent);
}

double Dashboard::paintRows(QPainter& painter, double top) const {
    const State& s = frame_.state;
    const double inner = width() - 2 * margin;
    const auto row = [&](const QString& name, const QString& value) {
        const QRectF area(margin, top, inner, rowHeight);
        painter.setPen(theme().muted);
        painter.drawText(area, Qt::AlignVCenter, name);
        painter.setPen(theme().text);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, value);
        top += rowHeight;
    };
    const auto meter = [&](double left, double length, double share, const QColor& colour) {
        paintMeter(painter, QRectF(margin + left, top + 7, length, 6), share, colour);
    };
    const bool low = s.powertrain.fuel < frame_.parameters->vehicle().tank.sputterBelow;
    row(low && s.powertrain.running ? tr("Engine, sputtering") : tr("Engine"),
        s.powertrain.running ? tr("%1 rpm").arg(qRound(unit::rpm.of(s.powertrain.engineSpeed) / 10) * 10)
                             : tr("off"));
    meter(52, inner / 2 - 29, s.input.brake, theme().bad);
    meter(inner / 2 + 29, inner / 2 - 29, s.input.throttle, theme().good);
    row(tr("Pedals"), {});
    meter(52, inner - 124, s.powertrain.fuel / frame_.parameters->tank, low ? theme().bad : theme().warning);
    row(tr("Fuel"), QString("%1 %2")
                        .arg(units_->number(s.powertrain.fuel.value(), unit::litre), 0, 'f', 1)
                        .arg(toQt(units_->shown(unit::litre).symbol)));
    if (frame_.parameters->scenario.usesTrack()) {
        row(tr("Lap %1").arg(s.lap.lapsDone + 1), lapText(s.time - s.lap.lapStart));
        row(tr("Last"), lapText(s.lap.lastLap));
        row(tr("Best"), lapText(frame_.bestLap));
    } else {
        row(tr("Time"), lapText(s.time));
        row(tr("Distance"), tr("%1 m").arg(s.body.odometer, 0, 'f', 1));
    }
    return top;
}

void Dashboard::paintMap(QPainter& painter, const QRectF& area) {
    const Path& centre = frame_.parameters->course->centre;
    const QSize pixels = (area.size() * devicePixelRatioF()).toSize();
    if (map_.size() != pixels) {
        QPolygonF loop;
        for (int node = 0; node < centre.size(); node += 2) {
            loop << QPointF(centre[node].position.x, centre[node].position.y);
        }
        const QRectF bounds = loop.boundingRect();
        const QSizeF room = area.size() - QSizeF(12, 12);
        const auto fit = [&](const QSizeF& size) {
            return std::min(room.width() / size.width(), room.height() / size.height());
        };
        const bool turned = fit(bounds.size().transposed()) > 1.15 * fit(bounds.size());
        const double scale = fit(turned ? bounds.size().transposed() : bounds.size());
        toMap_.reset();
        toMap_.translate(area.width() / 2, area.height() / 2).rotate(turned ? 90 : 0).scale(scale, -scale);
        toMap_.translate(-bounds.center().x(), -bounds.center().y());
        map_ = QPixmap(pixels);
        map_.setDevicePixelRatio(devicePixelRatioF());
        map_.fill(Qt::transparent);
        QPainter map(&map_);
        map.setRenderHint(QPainter::Antialiasing);
        map.setPen(QPen(QColor(0x80, 0x88, 0x96), 2.5, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin)); // suits both themes
        centre.isClosed() ? map.drawPolygon(toMap_.map(loop)) : map.drawPolyline(toMap_.map(loop));
    }
    painter.drawPixmap(area.topLeft(), map_);
    const auto dot = [&](Vec2 at, double radius, const QColor& colour) {
        painter.setPen(QPen(theme().panel, 1.5));
        painter.setBrush(colour);
        painter.drawEllipse(area.topLeft() + toMap_.map(QPointF(at.x, at.y)), radius, radius);
    };
    const Course& course = *frame_.parameters->course;
    const Vec2 station = course.pitLine[course.layBy.node].position;
    painter.fillRect(
        QRectF(area.topLeft() + toMap_.map(QPointF(station.x, station.y)) - QPointF(4, 4), QSizeF(8, 8)),
        theme().good);
    dot(centre[course.start].position, 3.5, theme().text);
    dot(frame_.state.body.position, 5.0, theme().accent);
}

} // namespace pitbench
