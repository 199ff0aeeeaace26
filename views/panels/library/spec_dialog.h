#pragma once

#include "model/analysis/spec_sheet.h"
#include "model/units/display_units.h"

#include <QDialog>

class QLabel;

namespace pitbench {

/// Asks for a spec sheet, and says what car it gives as it is typed.
class SpecDialog : public QDialog {
    Q_OBJECT

public:
    SpecDialog(const DisplayUnits& units, QWidget* parent);

    /// Once it has been accepted.
    const Vehicle& car() const { return car_; }

private:
    QWidget* makeEditor(const Field& field, const SpecSheet& example);
    void estimate();

    const DisplayUnits* units_;
    std::vector<std::pair<const Field*, std::function<QString()>>> entries_;
    QLabel* outcome_;
    QPushButton* create_;
    Vehicle car_;
};

} // namespace pitbench
