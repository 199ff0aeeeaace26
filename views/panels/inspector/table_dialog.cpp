#include "views/panels/inspector/table_dialog.h"

#include "model/document/qt_text.h"
#include "views/theme/card.h"
#include "views/theme/parts.h"
#include "views/theme/tree_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

namespace pitbench {

TableDialog::TableDialog(Document& document, const Field& field, const DisplayUnits& units, QWidget* parent)
    : QDialog(parent), model_(new TableModel(document, field, units, this)), view_(new QTableView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(toQt(field.label));
    view_->setObjectName("Table");
    view_->setAccessibleName(windowTitle());
    view_->setModel(model_);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->verticalHeader()->setDefaultSectionSize(treeRowHeight);
    view_->horizontalHeader()->setMinimumSectionSize(48);
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->verticalHeader()->setHighlightSections(false);

    const auto selected = [this] { return view_->selectionModel()->selectedIndexes(); };
    const auto remove = [this, selected] {
        if (const int row = boundsOf(selected()).top(); model_->dropRows(selected())) {
            selectRow(std::min(row, model_->rowCount() - 1));
        }
    };
    view_->addAction(tr("Add a row below"), Qt::Key_Insert, this, &TableDialog::addRow);
    view_->addAction(tr("Remove rows"), QKeySequence::Delete, this, remove);
    view_->addAction(tr("Copy"), QKeySequence::Copy, this,
                     [this, selected] { QGuiApplication::clipboard()->setText(model_->copy(selected())); });
    view_->addAction(tr("Paste"), QKeySequence::Paste, this,
                     [this, selected] { model_->paste(selected(), QGuiApplication::clipboard()->text()); });
    view_->addAction(tr("Undo"), QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);
    view_->addAction(tr("Redo"), &document.undoStack(), &QUndoStack::redo)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    const QString help = toQt(field.help) + tr(" Select all before pasting to replace the table.");
    QLabel* note = wrappingLabel();
    note->setObjectName("Table note");
    note->setText(help);
    note->setMinimumHeight(3 * note->fontMetrics().lineSpacing());
    connect(model_, &TableModel::answered, note, [note, help](const QString& reason) {
        note->setText(reason.isEmpty() ? help : tr("Not changed: %1").arg(reason));
        setRole(*note, reason.isEmpty() ? "muted" : "error");
    });
    connect(&document, &QObject::destroyed, this, [this] { delete this; });

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const auto& act) {
        QPushButton* button = namedButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
    };
    addButton(tr("Add row"), &TableDialog::addRow);
    addButton(tr("Remove"), remove);
    buttons->addStretch();
    addButton(tr("Close"), &QDialog::accept);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(view_, 1);
    whole->addWidget(note);
    whole->addLayout(buttons);
    resize(std::clamp(90 + 100 * model_->columnCount(), 320, 900), 460);

    // Over the inspector, so that the plots and the forecast stay in view.
    move(parent->mapToGlobal(QPoint(parent->width() - width(), 0)));
    selectRow(0);
}

void TableDialog::addRow() {
    const int row = view_->currentIndex().isValid() ? view_->currentIndex().row() : model_->rowCount() - 1;
    if (model_->addRowAfter(row)) {
        selectRow(row + 1);
    }
}

void TableDialog::selectRow(int row) {
    view_->setCurrentIndex(model_->index(row, 0));
    view_->setFocus();
}

} // namespace pitbench
