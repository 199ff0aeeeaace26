#include "views/panels/inspector/field_view.h"

#include "views/panels/inspector/field_delegate.h"
#include "views/panels/inspector/table_dialog.h"
#include "views/theme/dialogs.h"

#include <QAction>
#include <QColorDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QMouseEvent>

namespace pitbench {

FieldView::FieldView(FieldModel& model, QWidget* parent)
    : TreeView(tr("Fields"), parent), model_(&model),
      browse_(addAction(tr("Choose an image…"), this, &FieldView::browse)) {
    setModel(&model);
    setItemDelegate(new FieldDelegate(this));
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(FieldModel::NameColumn, QHeaderView::Stretch);
    header()->resizeSection(FieldModel::ValueColumn, 118);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Revert to saved"), this, [this] {
        if (currentIndex().isValid()) {
            model_->revertToSaved(currentIndex());
        }
    });
}

void FieldView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    TreeView::currentChanged(current, previous);
    browse_->setVisible(current.isValid() && model_->fieldAt(current)->isFile);
}

void FieldView::browse() {
    const QPersistentModelIndex index = currentIndex().siblingAtColumn(FieldModel::ValueColumn);
    const QString now = index.data(Qt::EditRole).toString();
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Choose an image"), now.isEmpty() ? lastFolder() : now,
                                     tr("Images (*.png *.jpg *.jpeg *.bmp);;All files (*)"));
    if (!file.isEmpty() && index.isValid()) {
        rememberFolderOf(file);
        model_->setData(index, file, Qt::EditRole);
    }
}

void FieldView::pickColour() {
    const QPersistentModelIndex index = currentIndex().siblingAtColumn(FieldModel::ValueColumn);
    const QColor colour =
        QColorDialog::getColor(QColor(index.data().toString()), this, tr("Choose a colour"));
    if (colour.isValid() && index.isValid()) {
        model_->setData(index, colour.name(), Qt::EditRole);
    }
}

void FieldView::open(const QModelIndex& index) {
    if (const Field& field = *model_->fieldAt(index); isTabular(field)) {
        (new TableDialog(*model_->document(), field, model_->units(), this))->open();
    } else {
        edit(index);
    }
}

void FieldView::mousePressEvent(QMouseEvent* event) {
    TreeView::mousePressEvent(event);
    pressed_ = event->button() == Qt::LeftButton ? indexAt(event->pos()) : QModelIndex();
    pressedX_ = event->position().x();
    pressedPosition_ = pressed_.data(FieldModel::SliderRole).toDouble();
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    const double moved = event->position().x() - pressedX_;
    if (!pressed_.data(FieldModel::SliderRole).isValid() || (!sliding_ && std::abs(moved) < 4.0)) {
        return;
    }
    if (!std::exchange(sliding_, true)) {
        model_->document()->beginGesture();
    }
    const double pixelsForRange = event->modifiers().testFlag(Qt::ShiftModifier) ? 3000.0 : 400.0;
    pressedX_ = event->position().x();
    pressedPosition_ += moved / pixelsForRange;
    model_->setData(pressed_, pressedPosition_, FieldModel::SliderRole);
}

void FieldView::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex pressed = std::exchange(pressed_, {});
    if (std::exchange(sliding_, false)) {
        model_->document()->endGesture();
        return;
    }
    TreeView::mouseReleaseEvent(event);
    if (!pressed.flags().testFlag(Qt::ItemIsEditable) || pressed != indexAt(event->pos())) {
        return;
    }
    const bool onButton = FieldDelegate::browseButton(visualRect(pressed)).contains(event->pos());
    if (onButton && model_->fieldAt(pressed)->isFile) {
        browse();
    } else if (onButton && model_->fieldAt(pressed)->isColour) {
        pickColour();
    } else {
        open(pressed);
    }
}

/// Widens the step until the rounded value moves, which takes more for whole numbers.
void FieldView::nudge(const QModelIndex& index, double direction) {
    const double from = index.data(FieldModel::SliderRole).toDouble();
    for (int step = 1; step <= 32 && index.data(FieldModel::SliderRole).toDouble() == from; step *= 2) {
        model_->setData(index, from + 0.005 * step * direction, FieldModel::SliderRole);
    }
}

void FieldView::keyPressEvent(QKeyEvent* event) {
    const QModelIndex value = currentIndex().siblingAtColumn(FieldModel::ValueColumn);
    const bool sideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (state() == EditingState || !value.isValid()) {
        TreeView::keyPressEvent(event);
    } else if (sideways && value.data(FieldModel::SliderRole).isValid()) {
        nudge(value, event->key() == Qt::Key_Right ? 1.0 : -1.0);
    } else if (sideways) {
        setExpanded(value.siblingAtColumn(0), event->key() == Qt::Key_Right);
    } else {
        setCurrentIndex(value);
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
            value.flags().testFlag(Qt::ItemIsEditable)) {
            open(value);
        } else {
            TreeView::keyPressEvent(event);
        }
    }
}

} // namespace pitbench
