#include "app/window/station_mode.h"

#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "render/viewport.h"
#include "views/panels/drive/dashboard.h"
#include "views/panels/station/service_panel.h"

namespace pitbench {

StationMode::StationMode(const Surroundings& surroundings, QObject* parent)
    : RoadMode(surroundings,
               {tr("Station"),
                tr("Drive into the marked bay, or press Pull in. The station is the square on the map. File "
                   "has Save car and Open."),
                {"station", "setup"}},
               Camera::Chase, parent),
      dashboard_(new Dashboard(bench->units)),
      panel_(new ServicePanel(bench->library, bench->garage, bench->units)) {
    connect(panel_, &ServicePanel::requested, transport, &Transport::service);
    connect(panel_, &ServicePanel::parkingToggled, transport, &Transport::park);
    connect(panel_, &ServicePanel::ignitionToggled, transport, &Transport::toggleIgnition);
    const auto handOverKeys = [this] { viewport->setFocus(); };
    connect(panel_, &ServicePanel::parkingToggled, this, handOverKeys);
    connect(panel_, &ServicePanel::ignitionToggled, this, handOverKeys);
    connect(panel_, &ServicePanel::editRequested, bench, &Workbench::inspect);
}

QWidget* StationMode::sidePanel() const {
    return dashboard_;
}

QWidget* StationMode::lowerPanel() const {
    return panel_;
}

Document* StationMode::subject() const {
    return bench->garage.find<Station>("station").document;
}

void StationMode::showReadOuts(const Frame& frame) {
    dashboard_->display(frame);
    panel_->display(frame);
}

} // namespace pitbench
