#include "model/document/library.h"

#include "model/defs/kinds.h"
#include "model/defs/tyre.h"
#include "model/document/off_thread.h"
#include "model/document/qt_text.h"
#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"

#include <set>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

int kindRow(const std::string& kind) {
    return static_cast<int>(std::ranges::find(presetKinds(), kind) - presetKinds().begin());
}

QString heading(const std::string& kind) {
    QString plural = kindLabel(kind) + 's';
    plural[0] = plural[0].toUpper();
    return plural;
}

} // namespace

QString kindLabel(const std::string& kind) {
    return kind == "ecu" ? Library::tr("ECU map") : toQt(kind);
}

Library::Library(fs::path ownFolder, QObject* parent)
    : QAbstractItemModel(parent), ownFolder_(std::move(ownFolder)), byKind_(presetKinds().size()) {
    for (const BundledPreset& preset : bundledPresets()) {
        add(loadPreset(std::string(preset.name)));
    }
    std::ranges::sort(byKind_[kindRow("tyre")], {}, [](const Document* document) {
        return dynamic_cast<const Tyre&>(document->definition()).lateral.d;
    });
    openOwnFolder();
}

void Library::openOwnFolder() {
    std::error_code ignored;
    const std::set<fs::path> files(fs::directory_iterator(ownFolder_, ignored), {});
    for (const fs::path& file : files) {
        try {
            if ((hasExtension(file, ".yaml") || hasExtension(file, ".yml") || hasExtension(file, ".json")) &&
                !isSavedCar(file.string())) {
                open(file.string());
            }
        } catch (const BadInput& error) {
            unreadable_ << toQt(error.diagnostics().front().text());
        }
    }
}

Document* Library::add(LoadedPreset preset) {
    auto* document = new Document(std::move(preset), this);
    const int kind = kindRow(document->kind());
    const int row = static_cast<int>(byKind_[kind].size());
    beginInsertRows(index(kind, 0), row, row);
    byKind_[kind].push_back(document);
    endInsertRows();
    connect(document, &Document::changed, this, [this, document] {
        emit dataChanged(indexOf(document), indexOf(document));
        emit documentChanged(document);
    });
    emit documentAdded(document);
    return document;
}

Document* Library::findFile(const fs::path& path) const {
    for (Document* document : documents()) {
        if (isSameFile(document->path(), path)) {
            return document;
        }
    }
    return nullptr;
}

Document* Library::open(const std::string& nameOrPath) {
    if (const BundledPreset* bundled = findBundled(nameOrPath)) {
        const auto isIt = [&](const Document* document) {
            return document->isBundled() && document->saved().name == bundled->name;
        };
        return *std::ranges::find_if(byKind_[kindRow(std::string(bundled->kind))], isIt);
    }
    std::error_code ignored;
    Document* document = findFile(fs::is_directory(nameOrPath, ignored) ? fs::path(nameOrPath) / packFile
                                                                        : fs::path(nameOrPath));
    if (document == nullptr) {
        LoadedPreset preset;
        offThread([&] { preset = loadPreset(nameOrPath); });
        return add(std::move(preset));
    }
    if (!document->isModified()) {
        document->reload();
    }
    return document;
}

QString Library::save(Document& document, const fs::path& path) {
    const std::string original = document.isBundled() ? document.saved().name : "";
    std::vector<fs::path> files;
    for (const Document* other : documents()) {
        if (!other->isBundled() && other != &document) {
            files.push_back(other->path());
        }
    }
    QString warning = document.save(path, files);
    if (!original.empty()) {
        swapPlaces(&document, add(loadPreset(original)));
    }
    followNamedFiles();
    return warning;
}

void Library::swapPlaces(Document* a, Document* b) {
    const QModelIndex first = indexOf(a);
    const QModelIndex second = indexOf(b);
    emit layoutAboutToBeChanged();
    auto& group = byKind_[kindRow(a->kind())];
    std::swap(group[first.row()], group[second.row()]);
    changePersistentIndexList({first, second}, {second, first});
    emit layoutChanged();
}

void Library::followNamedFiles() { // NOLINT(readability-make-member-function-const): it edits them
    const std::vector<Document*> all = documents();
    std::vector<std::unique_ptr<Definition>> fresh(all.size());
    offThread([&] { std::ranges::transform(all, fresh.begin(), &Document::readAgain); });
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i]->follow(std::move(fresh[i]));
    }
}

std::vector<Document*> Library::documents(std::string_view kind) const {
    std::vector<Document*> found;
    for (const auto& group : byKind_) {
        std::ranges::copy_if(group, std::back_inserter(found),
                             [&](const Document* d) { return kind.empty() || d->kind() == kind; });
    }
    return found;
}

Document* Library::sourceOf(const Definition& definition) const {
    const auto& group = byKind_[kindRow(definition.schema().kind)];
    const auto found = std::ranges::find_if(
        group, [&](const Document* document) { return identical(document->saved(), definition); });
    return found == group.end() ? nullptr : *found;
}

QString Library::labelOf(const Document& document) const {
    const std::string& name = document.definition().name;
    const auto namesakes = std::ranges::count(byKind_[kindRow(document.kind())], name,
                                              [](const Document* d) { return d->definition().name; });
    if (document.isBundled() || (namesakes == 1 && !name.empty())) {
        return toQt(name);
    }
    const fs::path file = document.path().filename();
    const auto twins = std::ranges::count(byKind_[kindRow(document.kind())], file,
                                          [](const Document* d) { return d->path().filename(); });
    return pathToQt(twins == 1 ? file : document.path().parent_path().filename() / file);
}

Document* Library::documentAt(const QModelIndex& index) const {
    return index.isValid() && index.internalId() > 0 ? byKind_[index.internalId() - 1][index.row()] : nullptr;
}

QModelIndex Library::indexOf(const Document* document) const {
    const int kind = kindRow(document->kind());
    return index(static_cast<int>(std::ranges::find(byKind_[kind], document) - byKind_[kind].begin()), 0,
                 index(kind, 0));
}

QModelIndex Library::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex Library::parent(const QModelIndex& child) const {
    return child.internalId() > 0 ? index(static_cast<int>(child.internalId()) - 1, 0) : QModelIndex();
}

int Library::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(byKind_.size());
    }
    return parent.internalId() == 0 ? static_cast<int>(byKind_[parent.row()].size()) : 0;
}

int Library::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant Library::data(const QModelIndex& index, int role) const {
    const Document* document = documentAt(index);
    if (document == nullptr) {
        return index.isValid() && role == Qt::DisplayRole ? heading(presetKinds()[index.row()]) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return labelOf(*document);
    case Qt::ToolTipRole:
        return asToolTip(document->isBundled() ? toQt(document->definition().notes)
                                               : pathToQt(document->path()));
    case OriginRole:
        return document->isBundled() ? QString() : tr("own");
    case ModifiedRole:
        return document->isModified();
    default:
        return {};
    }
}

Qt::ItemFlags Library::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsSelectable, documentAt(index) != nullptr);
}

} // namespace pitbench
