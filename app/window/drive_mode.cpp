#include "app/window/drive_mode.h"

#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "render/viewport.h"
#include "views/panels/drive/dashboard.h"
#include "views/panels/drive/drive_panel.h"
#include "views/theme/parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>

namespace pitbench {
namespace {

constexpr int readOutMilliseconds = 45; // figures that change faster cannot be read

bool Keys::* heldKey(int key) {
    static const QHash<int, bool Keys::*> keys{{Qt::Key_Up, &Keys::forward},      {Qt::Key_W, &Keys::forward},
                                               {Qt::Key_Down, &Keys::back},       {Qt::Key_S, &Keys::back},
                                               {Qt::Key_Left, &Keys::left},       {Qt::Key_A, &Keys::left},
                                               {Qt::Key_Right, &Keys::right},     {Qt::Key_D, &Keys::right},
                                               {Qt::Key_Space, &Keys::handbrake}, {Qt::Key_X, &Keys::clutch}};
    return keys.value(key, nullptr);
}

} // namespace

DriveMode::DriveMode(Workbench& bench, Transport& transport, Viewport& viewport, QObject* parent)
    : Mode(parent), transport_(&transport), viewport_(&viewport), side_(new QWidget),
      dashboard_(new Dashboard(bench.units)),
      panel_(new DrivePanel(bench.library, bench.garage, bench.units)), camera_(new QComboBox) {
    camera_->setObjectName("Camera");
    camera_->setAccessibleName(tr("Camera"));
    camera_->addItems({tr("Chase"), tr("Orbit"), tr("Front left wheel"), tr("Front right wheel"),
                       tr("Rear left wheel"), tr("Rear right wheel")});
    auto* cameraRow = new QHBoxLayout;
    cameraRow->setContentsMargins(12, 0, 12, 8);
    cameraRow->setSpacing(8);
    cameraRow->addWidget(plainLabel(tr("Camera"), "muted"));
    cameraRow->addWidget(camera_, 1);
    makePanel(side_);
    auto* layout = new QVBoxLayout(side_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(dashboard_, 1);
    layout->addLayout(cameraRow);

    const auto returnKeys = [this] { viewport_->setFocus(); };
    connect(camera_, &QComboBox::currentIndexChanged, this,
            [this](int index) { viewport_->setCamera(static_cast<Camera>(index)); });
    connect(camera_, &QComboBox::activated, this, returnKeys);
    connect(panel_, &DrivePanel::chose, this, returnKeys);
    connect(&transport, &Transport::advanced, this, [this](const std::vector<TyreSample>& samples) {
        panel_->record(samples);
        refresh();
    });
    viewport.installEventFilter(this);
    sinceReadOuts_.start();
}

QString DriveMode::hint() const {
    return tr("In the 3D view: arrows or WASD drive · Space handbrake · Q and E shift · X clutch · I "
              "ignition · C camera");
}

QWidget* DriveMode::lowerPanel() const {
    return panel_;
}

void DriveMode::display() {
    const Frame& frame = transport_->frame();
    if (frame.parameters == nullptr) {
        return;
    }
    viewport_->showDrive(frame.parameters, frame.state, transport_->lead());
    if (!frame.playing || sinceReadOuts_.elapsed() >= readOutMilliseconds) {
        sinceReadOuts_.restart();
        dashboard_->display(frame);
        panel_->display(frame);
    }
}

bool DriveMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && keys_ != Keys{}) {
        transport_->setKeys(keys_ = {}); // their release will go elsewhere
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && handleKey(dynamic_cast<QKeyEvent&>(*event));
}

bool DriveMode::handleKey(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && (!isActive() || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))) {
        return false;
    }
    if (bool Keys::* key = heldKey(event.key())) {
        if (!event.isAutoRepeat() && std::exchange(keys_.*key, pressed) != pressed) {
            transport_->setKeys(keys_);
        }
        return true;
    }
    if (!pressed || event.isAutoRepeat()) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Q:
    case Qt::Key_E:
        transport_->shift(event.key() == Qt::Key_E ? 1 : -1);
        return true;
    case Qt::Key_I:
        transport_->toggleIgnition();
        return true;
    case Qt::Key_C:
        camera_->setCurrentIndex((camera_->currentIndex() + 1) % camera_->count());
        return true;
    default:
        return false;
    }
}

} // namespace pitbench
