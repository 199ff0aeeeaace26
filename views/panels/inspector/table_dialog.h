#pragma once

#include "model/document/table_model.h"

#include <QDialog>

class QTableView;

namespace pitbench {

/// Edits one table of a document. Each change reaches the plots and the car at once.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    TableDialog(Document& document, const Field& field, const DisplayUnits& units, QWidget* parent);

private:
    void addRow();
    void selectRow(int row);

    TableModel* model_;
    QTableView* view_;
};

} // namespace pitbench
