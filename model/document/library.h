#pragma once

#include "model/document/document.h"

#include <QAbstractItemModel>

namespace pitbench {

/// A kind as a sentence names it.
QString kindLabel(const std::string& kind);

/// Every open preset, bundled and the user's own, as a tree of kinds.
class Library : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role { OriginRole = Qt::UserRole, ModifiedRole };

    /// `ownFolder` holds the user's presets; it need not exist yet.
    explicit Library(std::filesystem::path ownFolder, QObject* parent = nullptr);

    const std::filesystem::path& ownFolder() const { return ownFolder_; }

    /// What was wrong with any of the user's presets that could not be opened at the start.
    const QStringList& unreadable() const { return unreadable_; }

    /// Opens a file or bundled name, or returns it if it is open. Throws BadInput, changing nothing.
    Document* open(const std::string& nameOrPath);

    Document* add(LoadedPreset preset);

    /// A saved bundled preset becomes the user's copy, and the original comes back in its place. Open presets
    /// that name the file follow it. Returns a warning or nothing.
    QString save(Document& document, const std::filesystem::path& path);

    /// Has every preset take in changes to the files that it names.
    void followNamedFiles();

    std::vector<Document*> documents(std::string_view kind = {}) const;

    Document* findFile(const std::filesystem::path& path) const;

    /// The document that was loaded as exactly this definition, if any.
    Document* sourceOf(const Definition& definition) const;

    /// Its name or, where a file has the same name as another preset, the file's.
    QString labelOf(const Document& document) const;

    Document* documentAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Document* document) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void documentAdded(pitbench::Document* document);
    void documentChanged(pitbench::Document* document);

private:
    void openOwnFolder();
    void swapPlaces(Document* a, Document* b);

    std::filesystem::path ownFolder_;
    std::vector<std::vector<Document*>> byKind_;
    QStringList unreadable_;
};

} // namespace pitbench
