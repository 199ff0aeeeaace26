#include "app/window/car_mode.h"

#include "app/window/workbench.h"
#include "views/panels/car/car_panel.h"
#include "views/panels/car/car_sheet.h"

namespace pitbench {

CarMode::CarMode(const Surroundings& surroundings, QObject* parent)
    : RoadMode(surroundings,
               {tr("Car"),
                tr("The inspector edits the car. Wheel sizes and the tank belong to its setup. Drag the car "
                   "to look round it."),
                {"vehicle"}},
               Camera::Orbit, parent),
      sheet_(new CarSheet(bench->units)), panel_(new CarPanel(bench->garage, bench->units)) {
    connect(panel_, &CarPanel::editing, bench, &Workbench::inspect);
}

QWidget* CarMode::sidePanel() const {
    return sheet_;
}

QWidget* CarMode::lowerPanel() const {
    return panel_;
}

Document* CarMode::subject() const {
    return bench->garage.find<Vehicle>("vehicle").document;
}

void CarMode::showReadOuts(const Frame& frame) {
    sheet_->display(frame);
    panel_->display(frame);
}

} // namespace pitbench
