#pragma once

#include "model/exchange/import.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;

namespace pitbench {

class ImportForm;
class JobBar;
class Library;
class ReportView;

/// Shows what another tool's file would become, and converts it again at each change of a choice.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Library& library, std::filesystem::path path, Foreign format, QWidget* parent);

    /// Once it has been accepted.
    const Definition& preset() const { return *preset_; }

    void accept() override;

private:
    void convert();
    void display(const Imported& imported);
    void fail(const QString& reason);

    std::filesystem::path path_;
    Foreign format_;
    ImportForm* form_;
    ReportView* view_;
    QLabel* heading_;
    QLineEdit* name_;
    QPushButton* add_;
    JobBar* job_;
    QTimer settled_;
    std::shared_ptr<Definition> preset_;
};

} // namespace pitbench
