#include "views/theme/parts.h"

#include "views/theme/theme.h"

#include <QPainter>
#include <QStyle>

namespace pitbench {
namespace {

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect room = contentsRect().adjusted(std::max(indent(), 0), 0, 0, 0);
        QPainter(this).drawText(room, alignment().toInt(),
                                fontMetrics().elidedText(text(), Qt::ElideRight, room.width() + 1));
    }
};

QLabel* madePlain(QLabel* label, const char* role) {
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    QLabel* label = madePlain(new QLabel, role);
    label->setText(text);
    return label;
}

QLabel* elidedLabel(const char* role) {
    QLabel* label = madePlain(new ElidedLabel, role);
    label->setMinimumWidth(1);
    return label;
}

QLabel* wrappingLabel(const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void setRole(QLabel& label, const char* role) {
    if (label.property("role").toString() != role) {
        label.setProperty("role", role);
        label.style()->polish(&label);
    }
}

void makePanel(QWidget* widget) {
    widget->setProperty("panel", true);
    widget->setAttribute(Qt::WA_StyledBackground);
}

QIcon iconOf(Glyph glyph) {
    QPixmap image(64, 64);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    if (glyph == Glyph::Pause) {
        painter.drawRoundedRect(14, 12, 13, 40, 3, 3);
        painter.drawRoundedRect(37, 12, 13, 40, 3, 3);
    } else if (glyph == Glyph::Play) {
        painter.drawPolygon(QPolygon{{16, 10}, {54, 32}, {16, 54}});
    } else {
        painter.drawRoundedRect(12, 12, 8, 40, 2, 2);
        painter.drawPolygon(QPolygon{{54, 12}, {22, 32}, {54, 52}});
    }
    return {image};
}

void paintChevron(QPainter& painter, const QPointF& centre, bool open) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 1.4, Qt::SolidLine, Qt::RoundCap));
    painter.translate(centre);
    painter.rotate(open ? 90 : 0);
    painter.drawPolyline(QPolygonF{{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
    painter.restore();
}

void paintMeter(QPainter& painter, const QRectF& area, double share, const QColor& colour) {
    const double radius = std::min(area.height() / 2, 4.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(area, radius, radius);
    painter.setClipRect(
        QRectF(area.topLeft(), QSizeF(area.width() * std::clamp(share, 0.0, 1.0), area.height())));
    painter.setBrush(colour);
    painter.drawRoundedRect(area, radius, radius);
    painter.restore();
}

} // namespace pitbench
