#include "app/window/engine_mode.h"

#include "app/window/workbench.h"
#include "views/panels/engine/engine_plots.h"
#include "views/panels/engine/map_panel.h"

namespace pitbench {

EngineMode::EngineMode(const Surroundings& surroundings, QObject* parent)
    : RoadMode(surroundings,
               {tr("Engine"),
                tr("In the table: digits or = set · + and − step · * scale · / H V interpolate · S smooth · "
                   "double-click an axis to change it"),
                {"ecu", "engine"},
                true},
               Camera::Chase, parent),
      model_(new AfrModel(bench->garage, this)), plots_(new EnginePlots(bench->garage, bench->units)),
      panel_(new MapPanel(*model_, bench->units)) {
    connect(model_, &AfrModel::editing, bench, &Workbench::inspect);
    connect(plots_, &EnginePlots::editing, bench, &Workbench::inspect);
    connect(&bench->garage, &Garage::changed, this, &EngineMode::replot);
    connect(bench, &Workbench::preferencesChanged, this, &EngineMode::replot);
    connect(panel_, &MapPanel::currentChanged, this, &EngineMode::replot);
}

QWidget* EngineMode::sidePanel() const {
    return plots_;
}

QWidget* EngineMode::lowerPanel() const {
    return panel_;
}

Document* EngineMode::subject() const {
    return bench->garage.find<Ecu>("vehicle.engine.ecu").document;
}

void EngineMode::enter() {
    RoadMode::enter();
    replot();
}

void EngineMode::replot() {
    if (isActive()) {
        plots_->display(model_->engine(), model_->savedEngine(), panel_->currentLoad());
        panel_->describeCell();
    }
}

void EngineMode::showReadOuts(const Frame& frame) {
    panel_->display(frame);
}

} // namespace pitbench
