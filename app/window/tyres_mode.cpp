#include "app/window/tyres_mode.h"

#include "app/window/workbench.h"
#include "render/viewport.h"
#include "views/panels/tyres/studio_panel.h"
#include "views/panels/tyres/tyre_panel.h"

namespace pitbench {

TyresMode::TyresMode(Workbench& bench, Viewport& viewport, QObject* parent)
    : Mode(parent), bench_(&bench), viewport_(&viewport), studio_(new StudioPanel(bench.units)),
      plots_(new TyrePanel(bench.library, bench.units)) {
    connect(&bench, &Workbench::currentChanged, this, &Mode::refresh);
    connect(&bench.library, &Library::documentChanged, this, &Mode::refresh);
    connect(studio_, &StudioPanel::changed, this, &Mode::refresh);
    // Undo and the inspector follow whatever was edited last.
    connect(plots_, &TyrePanel::editing, this, [this] {
        if (&bench_->current() != &bench_->tyre()) {
            bench_->inspect(&bench_->tyre());
        }
    });
}

QString TyresMode::hint() const {
    return tr("Drag a handle on a curve to reshape it. Scroll to zoom a plot and right-click to export it. "
              "Drag the tyre to look round it.");
}

QWidget* TyresMode::sidePanel() const {
    return studio_;
}

QWidget* TyresMode::lowerPanel() const {
    return plots_;
}

void TyresMode::display() {
    const auto& tyre = dynamic_cast<const Tyre&>(bench_->tyre().definition());
    studio_->setTyre(tyre);
    plots_->display(&bench_->tyre(), studio_->setting());
    viewport_->showStudio(tyre, studio_->setting());
}

} // namespace pitbench
