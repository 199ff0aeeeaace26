#include "model/document/library_model.h"

#include "model/defs/kinds.h"
#include "model/document/qt_text.h"

namespace pitbench {
namespace {

QString heading(const std::string& kind) {
    QString plural = kindLabel(kind) + 's';
    plural[0] = plural[0].toUpper();
    return plural;
}

} // namespace

QString listLabels(const Library& library, const std::vector<Document*>& documents) {
    constexpr std::size_t mostNamed = 5;
    QStringList labels;
    for (std::size_t i = 0; i < std::min(documents.size(), mostNamed); ++i) {
        labels << library.labelOf(*documents[i]).simplified();
    }
    return documents.size() <= mostNamed
               ? labels.join(", ")
               : Library::tr("%1 and %2 more")
                     .arg(labels.join(", "), QString::number(documents.size() - mostNamed));
}

LibraryModel::LibraryModel(const Project& project, QObject* parent)
    : QAbstractItemModel(parent), project_(&project), library_(&project.library()) {
    connect(library_, &Library::relisted, this, &LibraryModel::relist);
    connect(library_, &Library::relabelled, this, &LibraryModel::announceLabels);
    connect(library_, &Library::changed, this, &LibraryModel::marksChanged);
    relist();
}

void LibraryModel::relist() {
    beginResetModel();
    rows_.clear();
    for (const std::string& kind : presetKinds()) {
        rows_.push_back(library_->documents(kind));
    }
    endResetModel();
}

void LibraryModel::announceLabels() {
    for (int kind = 0; kind < rowCount(); ++kind) {
        const QModelIndex group = index(kind, 0);
        emit dataChanged(index(0, 0, group), index(rowCount(group) - 1, 0, group), {Qt::DisplayRole});
    }
}

Document* LibraryModel::documentAt(const QModelIndex& index) const {
    return index.isValid() && index.internalId() > 0 ? rows_[index.internalId() - 1][index.row()] : nullptr;
}

const std::string& LibraryModel::kindAt(const QModelIndex& index) const {
    return presetKinds()[index.internalId() > 0 ? index.internalId() - 1 : index.row()];
}

QModelIndex LibraryModel::indexOf(const Document* document) const {
    for (int kind = 0; kind < rowCount(); ++kind) {
        if (const auto found = std::ranges::find(rows_[kind], document); found != rows_[kind].end()) {
            return index(static_cast<int>(found - rows_[kind].begin()), 0, index(kind, 0));
        }
    }
    return {};
}

QModelIndex LibraryModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex LibraryModel::parent(const QModelIndex& child) const {
    return child.internalId() > 0 ? index(static_cast<int>(child.internalId()) - 1, 0) : QModelIndex();
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(rows_.size());
    }
    return parent.internalId() == 0 ? static_cast<int>(rows_[parent.row()].size()) : 0;
}

int LibraryModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QString LibraryModel::toolTipOf(const Document& document) const {
    QStringList lines{document.isBundled() ? toQt(document.definition().notes) : pathToQt(document.path()),
                      document.problem()};
    if (const std::vector<Document*> users = library_->usersOf(document); !users.empty()) {
        lines << tr("Used by %1").arg(listLabels(*library_, users));
    }
    lines.removeAll(QString());
    return asToolTip(lines.join('\n'));
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    const Document* document = documentAt(index);
    if (document == nullptr) {
        return index.isValid() && role == Qt::DisplayRole ? heading(kindAt(index)) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return library_->labelOf(*document);
    case Qt::ToolTipRole:
        return toolTipOf(*document);
    case OriginRole:
        if (document->isBundled()) {
            return QString();
        }
        return project_->holds(*document) ? tr("own") : tr("other");
    case ModifiedRole:
        return document->isModified();
    case ProblemRole:
        return !document->problem().isEmpty();
    default:
        return {};
    }
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsSelectable, documentAt(index) != nullptr);
}

} // namespace pitbench
