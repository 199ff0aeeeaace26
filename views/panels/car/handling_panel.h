#pragma once

#include "model/analysis/handling/handling.h"
#include "model/document/garage.h"
#include "model/document/jobs.h"
#include "model/units/display_units.h"

#include <QWidget>

class QLabel;

namespace pitbench {

class Plot;

/// The handling tests of the car on the bench, run again after each edit, beside those of the saved car.
class HandlingPanel : public QWidget {
    Q_OBJECT

public:
    HandlingPanel(Garage& garage, const DisplayUnits& units, QWidget* parent = nullptr);

    /// After a change of units or theme.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QLabel* value;
        QLabel* change;
    };

    QLayout* makeSheet();
    void request();
    void showFigures();
    void showCurves();

    Garage* garage_;
    const DisplayUnits* units_;
    std::vector<Row> rows_;
    Plot* understeer_;
    Plot* step_;
    std::shared_ptr<const Scenario> savedScenario_;
    Handling now_;
    Handling saved_;
    bool waiting_ = false;
    Jobs jobs_;
};

} // namespace pitbench
