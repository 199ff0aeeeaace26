#include "app/window/tyres_mode.h"

#include "app/window/file_commands.h"
#include "app/window/studio_exports.h"
#include "app/window/workbench.h"
#include "render/viewport.h"
#include "views/panels/tyres/stage_panel.h"
#include "views/panels/tyres/studio_panel.h"
#include "views/panels/tyres/tyre_panel.h"
#include "views/theme/paged_panel.h"

#include <QLayout>

namespace pitbench {

TyresMode::TyresMode(const Surroundings& surroundings, FileCommands& files, QObject* parent)
    : Mode(surroundings,
           {tr("Tyres"),
            tr("Drag a handle on a curve to reshape it. Scroll to zoom a plot and right-click to export it. "
               "Drag the tyre to look round it."),
            {"tyre"}},
           parent),
      exports_(new StudioExports(
          files, [this] { return studioOrder(); }, this)),
      side_(new PagedPanel), studio_(new StudioPanel(bench->units)),
      stage_(new StagePanel(bench->library, exports_->actions())),
      plots_(new TyrePanel(bench->library, bench->units)) {
    files.addExports(exports_->actions());
    side_->nameTabs("Studio pages");
    side_->addPage(tr("Studio"))->layout()->addWidget(studio_);
    side_->addPage(tr("Stage"))->layout()->addWidget(stage_);
    connect(stage_, &StagePanel::changed, this, &Mode::refresh);
    connect(bench, &Workbench::currentChanged, this, &Mode::refresh);
    connect(&bench->library, &Library::changed, this, &Mode::refresh);
    connect(studio_, &StudioPanel::changed, this, &Mode::refresh);
}

QWidget* TyresMode::sidePanel() const {
    return side_;
}

QWidget* TyresMode::lowerPanel() const {
    return plots_;
}

/// The tyre that was open last, unless a scenario has since put others on the car.
Document* TyresMode::subject() const {
    Document* front = bench->garage.boundTo("setup.front.tyre");
    return front == nullptr || bench->garage.boundTo("setup.rear.tyre") == &bench->tyre() ? &bench->tyre()
                                                                                          : front;
}

PictureOrder TyresMode::studioOrder() const {
    const auto& tyre = dynamic_cast<const Tyre&>(bench->tyre().definition());
    studio_->setTyre(tyre);
    return {.exhibits = stage_->lineUp({tyre, studio_->setting()}),
            .presentation = stage_->presentation(),
            .orbit = viewport->studioOrbit()};
}

void TyresMode::display() {
    const PictureOrder order = studioOrder();
    plots_->display(&bench->tyre(), studio_->setting());
    viewport->showStudio(order.exhibits, order.presentation);
}

} // namespace pitbench
