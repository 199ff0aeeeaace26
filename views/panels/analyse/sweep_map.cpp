#include "views/panels/analyse/sweep_map.h"

#include "model/document/qt_text.h"
#include "views/panels/analyse/sweep_results.h"
#include "views/plots/plot.h"
#include "views/theme/colour_scale.h"
#include "views/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace pitbench {
namespace {

QString shortNumber(double value) {
    return QString::number(value, 'g', 4);
}

} // namespace

SweepMap::SweepMap(const SweepResults& results, QWidget* parent) : QWidget(parent), results_(&results) {
    setObjectName("Sweep map");
    setAccessibleName(tr("Heat map of the sweep"));
    setMouseTracking(true);
    setMinimumSize(150, 150);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addPlotExport(*this, "png", [this](const QString& file) { savePicture(*this, file); });
}

void SweepMap::refresh() {
    const auto& axes = results_->sweep()->axes();
    const auto sideOf = [](const SweepAxis& axis) {
        Side side{toQt(axis.field->path), {}};
        for (const SweepAxis::Stop& stop : axis.stops) {
            const auto* number = stop.preset ? nullptr : std::get_if<double>(&stop.value);
            side.labels << (number == nullptr ? toQt(stop.label) : shortNumber(*number));
        }
        return side;
    };
    const bool flat = axes.size() == 1;
    across_ = sideOf(axes.back());
    up_ = flat ? Side() : sideOf(axes[axes.size() - 2]);
    cells_.assign(across_.labels.size() * up_.labels.size(), std::nullopt);
    for (const SweepRow& row : results_->rows()) {
        auto& cell = cells_[row.index % cells_.size()];
        cell = std::fmin(cell.value_or(NAN), results_->shown(row, results_->figure()).value_or(NAN));
    }
    low_ = high_ = NAN;
    for (const auto& cell : cells_) {
        low_ = std::fmin(low_, cell.value_or(NAN));
        high_ = std::fmax(high_, cell.value_or(NAN));
    }
    update();
}

QRectF SweepMap::gridRect() const {
    return QRectF(rect()).adjusted(up_.title.isEmpty() ? 10 : 78, 42, -10, -36);
}

QRectF SweepMap::cellRect(qsizetype column, qsizetype row) const {
    const QRectF grid = gridRect();
    const QSizeF size(grid.width() / across_.labels.size(), grid.height() / up_.labels.size());
    return {QPointF(grid.left() + column * size.width(), grid.bottom() - (row + 1) * size.height()), size};
}

void SweepMap::paintCells(QPainter& painter) const {
    painter.setFont(fontOfSize(10));
    for (qsizetype i = 0; i < std::ssize(cells_); ++i) {
        const QRectF whole = cellRect(i % across_.labels.size(), i / across_.labels.size());
        const QRectF area = whole.width() > 8 && whole.height() > 8 ? whole.adjusted(0, 0, -1, -1) : whole;
        const double value = cells_[i].value_or(NAN);
        const double share = high_ > low_ ? (value - low_) / (high_ - low_) : 0.5;
        painter.fillRect(area, std::isnan(value) ? theme().field : scaleColour(share));
        if (cells_[i] && area.height() > 11 && area.width() > (std::isnan(value) ? 8 : 32)) {
            const QColor ink = share > 0.55 ? Qt::black : Qt::white;
            painter.setPen(std::isnan(value) ? theme().bad : ink);
            painter.drawText(area, Qt::AlignCenter,
                             std::isnan(value) ? QStringLiteral("×") : shortNumber(value));
        }
    }
}

void SweepMap::paintSides(QPainter& painter) const {
    const QRectF grid = gridRect();
    painter.setPen(theme().muted);
    painter.setFont(fontOfSize(10));
    const auto elided = [&](const QString& text, double room) {
        return painter.fontMetrics().elidedText(text, Qt::ElideLeft, static_cast<int>(room));
    };
    const qsizetype everyColumn = qCeil(36.0 / cellRect(0, 0).width());
    for (qsizetype column = 0; column < across_.labels.size(); column += everyColumn) {
        const double room = everyColumn * cellRect(0, 0).width();
        painter.drawText(QRectF(cellRect(column, 0).center().x() - room / 2, grid.bottom() + 2, room, 14),
                         Qt::AlignCenter, elided(across_.labels[column], room));
    }
    for (qsizetype row = 0; row < up_.labels.size(); row += qCeil(14.0 / cellRect(0, 0).height())) {
        painter.drawText(QRectF(18, cellRect(0, row).center().y() - 7, grid.left() - 23, 14),
                         Qt::AlignRight | Qt::AlignVCenter, elided(up_.labels[row], 55));
    }
    painter.setFont(fontOfSize(11));
    painter.drawText(QRectF(grid.left(), height() - 19, grid.width(), 15), Qt::AlignCenter,
                     elided(across_.title, grid.width()));
    painter.translate(3, height() / 2.0);
    painter.rotate(-90);
    painter.drawText(QRectF(-200, 0, 400, 15), Qt::AlignCenter, elided(up_.title, height() - 10));
}

void SweepMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (cells_.empty()) {
        return;
    }
    painter.setPen(theme().text);
    painter.setFont(fontOfSize(12, QFont::DemiBold));
    const QString title = results_->titleOf(results_->figure());
    painter.drawText(QRectF(10, 5, width() - 20, 18), Qt::AlignVCenter,
                     results_->sweep()->axes().size() > 2 ? tr("%1, lowest over the first field").arg(title)
                                                          : title);
    if (!std::isnan(low_)) {
        paintColourScale(painter, QRectF(10, 23, std::min(width() - 20, 220), 15), shortNumber(low_),
                         shortNumber(high_));
    }
    paintCells(painter);
    paintSides(painter);
}

void SweepMap::mouseMoveEvent(QMouseEvent* event) {
    const QRectF grid = gridRect();
    QString text;
    if (!cells_.empty() && grid.adjusted(0, 1, -1, 0).contains(event->position())) {
        const auto column =
            static_cast<qsizetype>((event->position().x() - grid.left()) / cellRect(0, 0).width());
        const auto row =
            static_cast<qsizetype>((grid.bottom() - event->position().y()) / cellRect(0, 0).height());
        const double value = cells_[row * across_.labels.size() + column].value_or(NAN);
        text = QStringLiteral("%1: %2\n%3: %4")
                   .arg(results_->titleOf(results_->figure()),
                        std::isnan(value) ? tr("none") : QString::number(value, 'g', 6), across_.title,
                        across_.labels[column]);
        text = asToolTip(
            up_.title.isEmpty() ? text : QStringLiteral("%1\n%2: %3").arg(text, up_.title, up_.labels[row]));
    }
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
}

} // namespace pitbench
