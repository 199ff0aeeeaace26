#pragma once

#include "model/document/garage.h"
#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QElapsedTimer>
#include <QWidget>

#include <deque>

class QLayout;

class QComboBox;

namespace pitbench {

class Plot;
class TyreTile;

/// The Drive mode's lower half: what is being driven, the four tyres, and their rolling graphs.
class DrivePanel : public QWidget {
    Q_OBJECT

public:
    DrivePanel(Library& library, Garage& garage, const DisplayUnits& units, QWidget* parent = nullptr);

    /// Keeps the history going while the panel is hidden, too.
    void record(const std::vector<TyreSample>& samples);
    void display(const Frame& frame);

signals:
    /// The user has picked something from a drop-down.
    void chose();

private:
    QLayout* makeChoosers(Library& library, Garage& garage) const;
    void replot(const Frame& frame);

    const DisplayUnits* units_;
    std::array<TyreTile*, wheelCount> tiles_{};
    Plot* pressure_;
    Plot* temperature_;
    QComboBox* treadGraph_;
    Frame plotted_;
    std::deque<TyreSample> history_;
    QElapsedTimer sincePlot_;
};

} // namespace pitbench
