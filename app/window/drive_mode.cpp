#include "app/window/drive_mode.h"

#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "render/viewport.h"
#include "views/panels/drive/camera_box.h"
#include "views/panels/drive/dashboard.h"
#include "views/panels/drive/drive_panel.h"
#include "views/theme/parts.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace pitbench {

DriveMode::DriveMode(const Surroundings& surroundings, QObject* parent)
    : RoadMode(surroundings,
               {tr("Drive"),
                tr("In the 3D view: arrows or WASD drive · Space handbrake · Q and E shift · X clutch · I "
                   "ignition · R back on the road · C camera · V see through"),
                {"scenario"}},
               Camera::Chase, parent),
      side_(new QWidget), dashboard_(new Dashboard(bench->units)),
      panel_(new DrivePanel(bench->library, bench->garage, bench->units)) {
    QComboBox* camera = makeCameraBox();
    auto* cameraRow = new QHBoxLayout;
    cameraRow->setContentsMargins(12, 0, 12, 8);
    cameraRow->setSpacing(8);
    auto* seeThrough = new QCheckBox(tr("See through"));
    seeThrough->setObjectName("See through");
    seeThrough->setFocusPolicy(Qt::TabFocus);
    cameraRow->addWidget(camera, 1);
    cameraRow->addWidget(seeThrough);
    makePanel(side_);
    auto* layout = new QVBoxLayout(side_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(dashboard_, 1);
    layout->addLayout(cameraRow);

    connect(this, &RoadMode::cameraChanged, camera, &QComboBox::setCurrentIndex);
    connect(camera, &QComboBox::activated, this, [this](int index) {
        setCamera(index);
        viewport->setFocus();
    });
    connect(this, &RoadMode::seeThroughChanged, seeThrough, &QCheckBox::setChecked);
    connect(seeThrough, &QCheckBox::clicked, this, &DriveMode::setSeeThrough);
    connect(panel_, &DrivePanel::chose, this, [this] { viewport->setFocus(); });
    connect(transport, &Transport::sampled, panel_, &DrivePanel::record);
}

QWidget* DriveMode::sidePanel() const {
    return side_;
}

QWidget* DriveMode::lowerPanel() const {
    return panel_;
}

void DriveMode::showReadOuts(const Frame& frame) {
    dashboard_->display(frame);
    panel_->display(frame);
}

} // namespace pitbench
