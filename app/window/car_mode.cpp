#include "app/window/car_mode.h"

#include "app/window/workbench.h"
#include "views/panels/car/car_panel.h"
#include "views/panels/car/car_sheet.h"
#include "views/panels/car/handling_panel.h"
#include "views/theme/paged_panel.h"

#include <QLayout>

namespace pitbench {

CarMode::CarMode(const Surroundings& surroundings, QObject* parent)
    : RoadMode(surroundings,
               {tr("Car"),
                tr("The inspector edits the car. Wheel sizes and the tank belong to its setup. Drag the car "
                   "to look round it."),
                {"vehicle"}},
               Camera::Orbit, parent),
      sheet_(new CarSheet(bench->units)), panel_(new CarPanel(bench->garage, bench->units)),
      pages_(new PagedPanel) {
    auto* handling = new HandlingPanel(bench->garage, bench->units);
    connect(bench, &Workbench::preferencesChanged, handling, &HandlingPanel::refresh);
    pages_->nameTabs("Car pages");
    pages_->addPage(tr("Handling"))->layout()->addWidget(handling);
    pages_->addPage(tr("Wheels, tank and gears"))->layout()->addWidget(panel_);
    connect(panel_, &CarPanel::editing, bench, &Workbench::inspect);
}

QWidget* CarMode::sidePanel() const {
    return sheet_;
}

QWidget* CarMode::lowerPanel() const {
    return pages_;
}

Document* CarMode::subject() const {
    return bench->garage.find<Vehicle>("vehicle").document;
}

void CarMode::showReadOuts(const Frame& frame) {
    sheet_->display(frame);
    panel_->display(frame);
}

} // namespace pitbench
