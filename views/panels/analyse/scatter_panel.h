#pragma once

#include "model/units/display_units.h"
#include "views/panels/analyse/shown_stretch.h"

#include <QWidget>

class QComboBox;

namespace pitbench {

class Plot;

/// Any channel of the overlay against any other, beside the times of its laps.
class ScatterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScatterPanel(const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Overlay& overlay);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void chooseReadyMade(int index);
    void replot();
    void plotLapTimes();

    const DisplayUnits* units_;
    QComboBox* readyMade_;
    QComboBox* across_;
    QComboBox* up_;
    Plot* scatter_;
    Plot* laps_;
    Overlay overlay_;
};

} // namespace pitbench
