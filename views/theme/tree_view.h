#pragma once

#include <QTreeView>

namespace pitbench {

/// A headerless tree in the window's look, whose headings open with one click.
class TreeView : public QTreeView {
    Q_OBJECT

public:
    explicit TreeView(const QString& name, QWidget* parent = nullptr);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;
};

/// A row's name: bold for a heading, with a dot after it when it has changed.
void paintRowName(QPainter& painter, const QRect& area, const QString& name, bool heading, bool changed);

inline constexpr int treeRowHeight = 23;

} // namespace pitbench
