#pragma once

#include "model/defs/engine.h"
#include "model/units/display_units.h"

#include <QWidget>

namespace pitbench {

class Plot;

/// Torque, power and fuel flow along one row of the map, now and as saved.
class EnginePlots : public QWidget {
    Q_OBJECT

public:
    explicit EnginePlots(const DisplayUnits& units, QWidget* parent = nullptr);

    /// `load` is in the map's unit.
    void display(const Engine& engine, const Engine& saved, double load);

private:
    const DisplayUnits* units_;
    Plot* torque_;
    Plot* power_;
    Plot* fuel_;
};

} // namespace pitbench
