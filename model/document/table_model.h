#pragma once

#include "model/document/document.h"
#include "model/units/display_units.h"

#include <QAbstractTableModel>

namespace pitbench {

/// Whether the field is a table of numbers, or a group of like groups.
bool isTabular(const Field& field);
std::size_t countRows(const Field& field, const Definition& definition);

/// x counts columns and y rows.
QRect boundsOf(const QModelIndexList& cells);

/// One such field of a document, cell by cell and in display units. Every change is one undo step.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(Document& document, const Field& field, const DisplayUnits& units, QObject* parent = nullptr);

    /// Adds a row that fits in after this one, or at the start for −1.
    bool addRowAfter(int row);
    bool dropRows(const QModelIndexList& cells);

    /// As a spreadsheet has them on the clipboard.
    QString copy(const QModelIndexList& cells) const;

    /// From the first of the cells on, adding rows as needed. With every cell selected it replaces the table.
    bool paste(const QModelIndexList& cells, const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation axis, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// After every attempt to edit; the reason is empty when it was accepted.
    void answered(const QString& reason);

private:
    using Row = std::vector<Value>;
    using Cells = std::vector<Row>;

    void follow();
    const Unit& unitOf(int column) const;
    Value parse(int column, const QString& text) const;
    std::vector<Row> rowsToTryAfter(int row) const;
    QString write(const std::function<void(Cells&)>& change);
    bool answer(const QString& refusal);

    Document* document_;
    const Field* field_;
    const DisplayUnits* units_;
    std::vector<const Field*> groups_; ///< The rows, where they are groups.
    Cells cells_;
    int columns_ = 0;
};

} // namespace pitbench
