#include "views/panels/library/library_panel.h"

#include "views/theme/parts.h"
#include "views/theme/theme.h"
#include "views/theme/tree_view.h"

#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace pitbench {
namespace {

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, treeRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QString origin = index.data(Library::OriginRole).toString();
        paintRowName(*painter, option.rect.adjusted(0, 0, origin.isEmpty() ? 0 : -32, 0),
                     index.data().toString(), !index.parent().isValid(),
                     index.data(Library::ModifiedRole).toBool());
        painter->setFont(fontOfSize(10));
        painter->setPen(theme().muted);
        painter->drawText(option.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, origin);
    }
};

} // namespace

LibraryPanel::LibraryPanel(Library& library, QWidget* parent)
    : QWidget(parent), library_(&library), filter_(new QSortFilterProxyModel(this)),
      tree_(new TreeView(tr("Library"))) {
    makePanel(this);
    filter_->setSourceModel(&library);
    filter_->setRecursiveFilteringEnabled(true);
    filter_->setAutoAcceptChildRows(true);
    filter_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    tree_->setModel(filter_);
    tree_->setItemDelegate(new EntryDelegate(this));
    tree_->expandAll();

    auto* search = new QLineEdit;
    search->setObjectName("Search");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the library"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback quiet(quiet_, true);
        filter_->setFilterFixedString(text);
        tree_->expandAll();
        select(selected_);
    });
    const auto choose = [this](const QModelIndex& index) {
        if (Document* document = library_->documentAt(filter_->mapToSource(index));
            document != nullptr && !quiet_) {
            emit chosen(document);
        }
    };
    connect(
        filter_, &QAbstractItemModel::layoutChanged, this, [this] { tree_->scrollTo(tree_->currentIndex()); },
        Qt::QueuedConnection);
    connect(tree_, &QTreeView::clicked, this, choose);
    connect(search, &QLineEdit::returnPressed, this,
            [this, choose] { choose(filter_->index(0, 0, filter_->index(0, 0))); });
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) { choose(selected.indexes().value(0)); });

    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 8, 10, 0);
    top->addWidget(plainLabel(tr("Library"), "heading"));
    top->addWidget(search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(tree_);
    setMinimumWidth(150);
}

void LibraryPanel::select(const Document* document) {
    const QScopedValueRollback quiet(quiet_, true);
    selected_ = document;
    tree_->clearSelection();
    tree_->setCurrentIndex(filter_->mapFromSource(library_->indexOf(document)));
}

} // namespace pitbench
