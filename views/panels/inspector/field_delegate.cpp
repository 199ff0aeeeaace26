#include "views/panels/inspector/field_delegate.h"

#include "model/document/field_model.h"
#include "model/document/table_model.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"
#include "views/theme/tree_view.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>

namespace pitbench {
namespace {

/// Qt 6.4's own paste crashes on an empty clipboard.
class TextBox : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void insertFromMimeData(const QMimeData* source) override { insertPlainText(source->text()); }
};

QRect valueBox(const QRect& cell) {
    return cell.adjusted(2, 2, -6, -2);
}

void paintSwitch(QPainter& painter, const QRect& box, bool on) {
    const QRectF track(box.right() - 28, box.center().y() - 6, 28, 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? theme().accent : theme().border);
    painter.drawRoundedRect(track, 7, 7);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(on ? track.right() - 7 : track.left() + 7, track.center().y()), 5, 5);
}

const Field& fieldOf(const QModelIndex& index) {
    return *dynamic_cast<const FieldModel&>(*index.model()).fieldAt(index);
}

bool needsLines(const QModelIndex& index) {
    return fieldOf(index).key() == "notes";
}

} // namespace

QRect FieldDelegate::browseButton(const QRect& cell) {
    const QRect box = valueBox(cell);
    return box.adjusted(box.width() - 20, 0, 0, 0);
}

QSize FieldDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {100, treeRowHeight};
}

void FieldDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const bool changed = index.data(FieldModel::ChangedRole).toBool();
    if (index.column() == FieldModel::NameColumn) {
        paintRowName(*painter, option.rect, index.data().toString(), index.model()->hasChildren(index),
                     changed);
        return;
    }
    const QRect box = valueBox(option.rect);
    const QVariant slider = index.data(FieldModel::SliderRole);
    const Field& field = fieldOf(index);
    const bool chooses = field.type == Field::Type::Choice || field.type == Field::Type::Preset;
    const bool opens = field.isFile || isTabular(field);
    const bool estimate = index.data(FieldModel::EstimateRole).toBool();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (const QVariant check = index.data(Qt::CheckStateRole); check.isValid()) {
        paintSwitch(*painter, box, check.toInt() == Qt::Checked);
    } else {
        if (index.flags().testFlag(Qt::ItemIsEditable)) {
            paintMeter(*painter, box, slider.toDouble(),
                       translucent(changed ? theme().accent : theme().muted, changed ? 0.4 : 0.24));
        }
        const QRect text =
            box.adjusted(estimate ? 17 : 6, 0, chooses || opens || field.isColour ? -18 : -6, 0);
        painter->setPen(theme().text);
        painter->setFont(fontOfSize(12));
        painter->drawText(
            text, Qt::AlignVCenter | (slider.isValid() ? Qt::AlignRight : Qt::AlignLeft),
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, text.width()));
    }
    if (estimate) {
        painter->setPen(theme().warning);
        painter->setFont(fontOfSize(12));
        painter->drawText(box.adjusted(5, 0, 0, 0), Qt::AlignVCenter, QStringLiteral("≈"));
    }
    if (chooses) {
        paintChevron(*painter, QPointF(box.right() - 9, box.center().y() + 1), true);
    } else if (field.isColour) {
        painter->setPen(theme().border);
        painter->setBrush(QColor(index.data().toString()));
        painter->drawRoundedRect(browseButton(option.rect).adjusted(2, 2, -2, -2), 3, 3);
    } else if (opens) {
        painter->setPen(theme().accent);
        painter->drawText(browseButton(option.rect), Qt::AlignCenter, QStringLiteral("…"));
    }
    painter->restore();
}

QWidget* FieldDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const {
    if (isTabular(fieldOf(index))) {
        return nullptr; // the view opens a table
    }
    const QStringList choices = index.data(FieldModel::ChoicesRole).toStringList();
    if (needsLines(index)) {
        auto* notes = new TextBox(parent);
        notes->setTabChangesFocus(true);
        return notes;
    }
    if (choices.empty()) {
        return new QLineEdit(parent);
    }
    auto* box = new QComboBox(parent);
    box->addItems(choices);
    box->setCurrentIndex(-1);                      // a preset that is not in the library matches no entry
    auto* self = const_cast<FieldDelegate*>(this); // signals are not const
    connect(box, &QComboBox::activated, self, [self, box] {
        emit self->commitData(box);
        emit self->closeEditor(box);
    });
    QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
    return box;
}

void FieldDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& index) const {
    const QRect box = valueBox(option.rect).adjusted(0, -1, 0, 1);
    const int top = std::max(std::min(box.top(), editor->parentWidget()->height() - 160), 0);
    editor->setGeometry(needsLines(index) ? QRect(12, top, box.right() - 12, 160) : box);
}

void FieldDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    // An editor that was only opened must not write back what it made of the value.
    const auto* box = qobject_cast<QComboBox*>(editor);
    const auto* line = qobject_cast<QLineEdit*>(editor);
    const auto* notes = qobject_cast<QPlainTextEdit*>(editor);
    if ((box != nullptr && box->currentIndex() >= 0) || (line != nullptr && line->isModified()) ||
        (notes != nullptr && notes->document()->isModified())) {
        QStyledItemDelegate::setModelData(editor, model, index);
    }
}

bool FieldDelegate::editorEvent(QEvent* event, QAbstractItemModel* model,
                                const QStyleOptionViewItem& /*option*/, const QModelIndex& index) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const bool pressed =
        event->type() == QEvent::MouseButtonRelease || (key != nullptr && key->key() == Qt::Key_Space);
    if (!pressed || !index.flags().testFlag(Qt::ItemIsUserCheckable)) {
        return false;
    }
    return model->setData(index,
                          index.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                          Qt::CheckStateRole);
}

} // namespace pitbench
