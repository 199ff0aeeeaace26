#pragma once

#include "model/defs/engine.h"
#include "model/document/garage.h"
#include "model/units/display_units.h"

#include <QWidget>

namespace pitbench {

class Plot;
struct PlotContent;

/// Torque, power and fuel flow along one row of the map, now and as saved. The torque curve has handles.
class EnginePlots : public QWidget {
    Q_OBJECT

public:
    EnginePlots(const Garage& garage, const DisplayUnits& units, QWidget* parent = nullptr);

    /// `load` is in the map's unit.
    void display(const Engine& engine, const Engine& saved, double load);

signals:
    /// Just before the engine's document changes.
    void editing(pitbench::Document* document);

private:
    void addTorqueCurve(PlotContent& content, const Engine& engine) const;

    const DisplayUnits* units_;
    Plot* torque_;
    Plot* power_;
    Plot* fuel_;
};

} // namespace pitbench
