#pragma once

#include "model/document/library.h"
#include "model/units/display_units.h"

#include <QAbstractItemModel>

namespace pitbench {

/// One document's field table as a tree of names and values. Setting data edits the document.
class FieldModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn };
    enum Role {
        SliderRole = Qt::UserRole, ///< 0 to 1, for numbers.
        ChangedRole,               ///< Whether the field, or one under it, differs from the saved version.
        ChoicesRole,
        EstimateRole, ///< Whether the value is a guess.
    };

    FieldModel(const Library& library, const DisplayUnits& units, QObject* parent = nullptr);

    void setDocument(Document* document);
    Document* document() const { return document_; }

    /// Call when the display units change.
    void refresh();

    const DisplayUnits& units() const { return *units_; }
    const Field* fieldAt(const QModelIndex& index) const;
    QModelIndex indexOf(std::string_view path, Column column = ValueColumn) const;

    /// The allowed values and, when it differs, the saved one.
    QString limitsOf(const QModelIndex& index) const;
    void revertToSaved(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// After every attempt to edit; the reason is empty when it was accepted.
    void answered(const QString& reason);

private:
    /// One for each field, and a last one for the root.
    struct Node {
        int parent = 0;
        int row = 0;
        std::vector<int> children;
        bool changed = false;
    };

    const Node& nodeAt(const QModelIndex& index) const;
    void markChanges();
    QString shownText(const Field& field, const Definition& definition) const;
    QVariant valueData(const Field& field, int role) const;
    QStringList choicesOf(const Field& field) const;
    void assign(Definition& definition, const Field& field, const QVariant& value, int role) const;
    bool answer(const QString& refusal);

    const Library* library_;
    const DisplayUnits* units_;
    Document* document_ = nullptr;
    std::vector<Node> nodes_{1};
};

} // namespace pitbench
