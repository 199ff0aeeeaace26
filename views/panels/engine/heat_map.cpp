#include "views/panels/engine/heat_map.h"

#include "views/theme/colour_scale.h"
#include "views/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pitbench {
namespace {

constexpr int trailLength = 30;

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect cell = option.rect.adjusted(0, 0, -1, -1);
        const double heat = index.data(AfrModel::HeatRole).toDouble();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(cell, theme().field);
        painter->fillRect(cell, mixtureColour(heat));
        if (selected) {
            painter->fillRect(cell, translucent(theme().text, 0.2));
            painter->setPen(
                translucent(theme().text, option.state.testFlag(QStyle::State_HasFocus) ? 1.0 : 0.45));
            painter->drawRect(cell.adjusted(0, 0, -1, -1));
        }
        if (index.data(AfrModel::UsersCellRole).toBool()) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().text);
            painter->drawPolygon(
                QPolygon{cell.topLeft(), cell.topLeft() + QPoint(6, 0), cell.topLeft() + QPoint(0, 6)});
        }
        if (index.data(AfrModel::KnockRole).toBool()) {
            painter->fillRect(cell.adjusted(2, cell.height() - 3, -2, -1), theme().bad);
        }
        painter->setPen(theme().text);
        painter->setFont(fontOfSize(12, selected ? QFont::DemiBold : QFont::Normal));
        painter->drawText(cell, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

HeatMap::HeatMap(AfrModel& model, QWidget* parent) : QTableView(parent) {
    setObjectName("Air-fuel map");
    setAccessibleName(tr("Air-fuel map"));
    setModel(&model);
    setItemDelegate(new CellDelegate(this));
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setTabKeyNavigation(false);
    horizontalHeader()->setMinimumSectionSize(44);
    verticalHeader()->setMinimumSectionSize(17);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setHighlightSections(false);
    }
    connect(&model, &QAbstractItemModel::modelReset, this, [this] { trail_.clear(); });
}

void HeatMap::showLive(const std::optional<MapPlace>& place) {
    trail_ =
        place ? trail_.last(std::min<qsizetype>(trail_.size(), trailLength)) << *place : QList<MapPlace>();
    viewport()->update();
}

QRect HeatMap::cellRect(std::size_t loadBin, std::size_t speedBin) const {
    return visualRect(
        model()->index(model()->rowCount() - 1 - static_cast<int>(loadBin), static_cast<int>(speedBin)));
}

QPointF HeatMap::pixelOf(const MapPlace& place) const {
    const QPointF low = QRectF(cellRect(place.load.bin, place.speed.bin)).center();
    const QPointF high = QRectF(cellRect(place.load.bin + 1, place.speed.bin + 1)).center();
    constexpr double underText = 7.0;
    return {std::lerp(low.x(), high.x(), place.speed.fraction),
            std::lerp(low.y(), high.y(), place.load.fraction) + underText};
}

void HeatMap::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (trail_.empty()) {
        return;
    }
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype i = 1; i < trail_.size(); ++i) {
        painter.setPen(
            QPen(translucent(theme().good, 0.8 * i / trail_.size()), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pixelOf(trail_[i - 1]), pixelOf(trail_[i]));
    }
    painter.setPen(QPen(theme().good, 2));
    painter.drawRoundedRect(
        cellRect(trail_.back().load.nearest(), trail_.back().speed.nearest()).adjusted(1, 1, -2, -2), 3, 3);
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    const bool command = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!command && !event->text().isEmpty() && event->text().front().isPrint()) {
        emit typed(event->text());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace pitbench
