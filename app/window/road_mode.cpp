#include "app/window/road_mode.h"

#include "app/window/transport.h"
#include "render/viewport.h"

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

RoadMode::RoadMode(const Surroundings& surroundings, Description description, Camera camera, QObject* parent)
    : Mode(surroundings, std::move(description), parent), camera_(camera) {
    connect(transport, &Transport::advanced, this, &Mode::refresh);
    viewport->installEventFilter(this);
    sinceReadOuts_.start();
}

void RoadMode::setCamera(int camera) {
    viewport->setCamera(camera_ = static_cast<Camera>(camera));
    emit cameraChanged(camera);
}

void RoadMode::setSeeThrough(bool on) {
    viewport->setSeeThrough(seeThrough_ = on);
    emit seeThroughChanged(on);
}

void RoadMode::enter() {
    viewport->setSeeThrough(seeThrough_);
    viewport->setCamera(camera_);
    viewport->setFocus();
}

void RoadMode::display() {
    const Frame& frame = transport->frame();
    if (frame.parameters == nullptr) {
        return;
    }
    viewport->showDrive(frame.parameters, frame.state, transport->lead(), frame.playing);
    if (!frame.playing || sinceReadOuts_.elapsed() >= readOutMilliseconds) {
        sinceReadOuts_.restart();
        showReadOuts(frame);
    }
}

bool RoadMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && keys_ != Keys{}) {
        transport->setKeys(keys_ = {}); // their release will go elsewhere
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && handleKey(dynamic_cast<QKeyEvent&>(*event));
}

bool RoadMode::handleKey(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && (!isActive() || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))) {
        return false;
    }
    if (bool Keys::* key = heldKey(event.key())) {
        if (!event.isAutoRepeat() && std::exchange(keys_.*key, pressed) != pressed) {
            transport->setKeys(keys_);
        }
        return isActive();
    }
    if (!pressed || event.isAutoRepeat()) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Q:
    case Qt::Key_E:
        transport->shift(event.key() == Qt::Key_E ? 1 : -1);
        return true;
    case Qt::Key_I:
        transport->toggleIgnition();
        return true;
    case Qt::Key_R:
        transport->recover();
        return true;
    case Qt::Key_C:
        nextCamera();
        return true;
    case Qt::Key_V:
        setSeeThrough(!seeThrough_);
        return true;
    default:
        return false;
    }
}

} // namespace pitbench
