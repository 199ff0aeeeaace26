#include "app/window/tyres_mode.h"

#include "app/window/workbench.h"
#include "render/viewport.h"
#include "views/panels/tyres/studio_panel.h"
#include "views/panels/tyres/tyre_panel.h"

namespace pitbench {

TyresMode::TyresMode(const Surroundings& surroundings, QObject* parent)
    : Mode(surroundings,
           {tr("Tyres"),
            tr("Drag a handle on a curve to reshape it. Scroll to zoom a plot and right-click to export it. "
               "Drag the tyre to look round it."),
            {"tyre"}},
           parent),
      studio_(new StudioPanel(bench->units)), plots_(new TyrePanel(bench->library, bench->units)) {
    connect(bench, &Workbench::currentChanged, this, &Mode::refresh);
    connect(&bench->library, &Library::documentChanged, this, &Mode::refresh);
    connect(studio_, &StudioPanel::changed, this, &Mode::refresh);
}

QWidget* TyresMode::sidePanel() const {
    return studio_;
}

QWidget* TyresMode::lowerPanel() const {
    return plots_;
}

Document* TyresMode::subject() const {
    return &bench->tyre();
}

void TyresMode::display() {
    const auto& tyre = dynamic_cast<const Tyre&>(bench->tyre().definition());
    studio_->setTyre(tyre);
    plots_->display(&bench->tyre(), studio_->setting());
    viewport->showStudio({{tyre, studio_->setting()}});
}

} // namespace pitbench
