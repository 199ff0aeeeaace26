#include "views/panels/library/library_panel.h"

#include "model/document/qt_text.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"
#include "views/theme/tree_view.h"

#include <QLineEdit>
#include <QMouseEvent>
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
        const QString origin = index.data(LibraryModel::OriginRole).toString();
        const bool broken = index.data(LibraryModel::ProblemRole).toBool();
        paintRowName(*painter, option.rect.adjusted(0, 0, origin.isEmpty() && !broken ? 0 : -34, 0),
                     index.data().toString(), !index.parent().isValid(),
                     index.data(LibraryModel::ModifiedRole).toBool());
        painter->setFont(fontOfSize(10));
        painter->setPen(broken ? theme().bad : theme().muted);
        painter->drawText(option.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
                          broken ? LibraryPanel::tr("error") : origin);
    }
};

/// Selecting a preset puts it on the car, which a right click must not do.
class LibraryTree : public TreeView {
public:
    using TreeView::TreeView;

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            TreeView::mousePressEvent(event);
        }
    }
};

} // namespace

LibraryPanel::LibraryPanel(const Project& project, QWidget* parent)
    : QWidget(parent), model_(new LibraryModel(project, this)), filter_(new QSortFilterProxyModel(this)),
      tree_(new LibraryTree(tr("Library"))) {
    makePanel(this);
    filter_->setSourceModel(model_);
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
        if (Document* document = model_->documentAt(filter_->mapToSource(index));
            document != nullptr && !quiet_) {
            emit chosen(document);
        }
    };
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        tree_->expandAll();
        select(selected_);
    });
    connect(model_, &LibraryModel::marksChanged, tree_->viewport(), qOverload<>(&QWidget::update));
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, &LibraryPanel::showMenu);
    connect(tree_, &QTreeView::clicked, this, choose);
    connect(search, &QLineEdit::returnPressed, this,
            [this, choose] { choose(filter_->index(0, 0, filter_->index(0, 0))); });
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) { choose(selected.indexes().value(0)); });

    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 8, 10, 0);
    QLabel* heading = elidedLabel("heading");
    heading->setObjectName("Project");
    const auto nameProject = [heading, &project] {
        heading->setText(project.folder() == project.ownFolder() ? tr("Library")
                                                                 : pathToQt(project.folder().filename()));
        heading->setToolTip(asToolTip(pathToQt(project.folder())));
    };
    connect(&project, &Project::opened, heading, nameProject);
    nameProject();
    top->addWidget(heading);
    top->addWidget(search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(tree_);
    setMinimumWidth(150);
}

QWidget& LibraryPanel::list() const {
    return *tree_;
}

void LibraryPanel::showMenu(const QPoint& at) {
    const QModelIndex pointed = tree_->indexAt(at);
    if (const QModelIndex index = filter_->mapToSource(pointed.isValid() ? pointed : tree_->currentIndex());
        index.isValid()) {
        emit menuWanted(model_->documentAt(index), model_->kindAt(index), tree_->viewport()->mapToGlobal(at));
    }
}

void LibraryPanel::select(const Document* document) {
    const QScopedValueRollback quiet(quiet_, true);
    selected_ = document;
    tree_->clearSelection();
    tree_->setCurrentIndex(filter_->mapFromSource(model_->indexOf(document)));
}

} // namespace pitbench
