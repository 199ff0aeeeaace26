#include "views/theme/tree_view.h"

#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace pitbench {

TreeView::TreeView(const QString& name, QWidget* parent) : QTreeView(parent) {
    setObjectName(name);
    setAccessibleName(name);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Rows paint their own selection.
    setStyleSheet("QTreeView { selection-background-color: transparent; }");
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable)) {
            setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
        }
    });
}

void TreeView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const {
    if (selectionModel()->isSelected(index)) {
        painter->fillRect(option.rect, translucent(theme().accent, hasFocus() ? 0.2 : 0.12));
    } else if (hasFocus() && index == currentIndex()) {
        painter->fillRect(option.rect, theme().field);
    }
    QTreeView::drawRow(painter, option, index);
}

void TreeView::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const {
    if (model()->hasChildren(index)) {
        paintChevron(*painter, QPointF(rect.right() - 4.5, rect.center().y() + 1), isExpanded(index));
    }
}

void paintRowName(QPainter& painter, const QRect& area, const QString& name, bool heading, bool changed) {
    painter.save();
    painter.setFont(fontOfSize(12, heading ? QFont::DemiBold : QFont::Normal));
    painter.setPen(theme().text);
    QRect used;
    painter.drawText(
        area.adjusted(3, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(name, Qt::ElideRight, area.width() - (changed ? 15 : 4)), &used);
    if (changed) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(QPointF(used.right() + 8, area.center().y() + 1), 2.8, 2.8);
    }
    painter.restore();
}

} // namespace pitbench
