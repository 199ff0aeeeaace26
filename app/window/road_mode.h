#pragma once

#include "app/window/mode.h"
#include "model/live/frame.h"
#include "model/live/manual_driver.h"
#include "render/camera.h"

#include <QElapsedTimer>

class QKeyEvent;

namespace pitbench {

/// A mode whose viewport shows the running car, and takes the driving keys.
class RoadMode : public Mode {
    Q_OBJECT

public:
    RoadMode(const Surroundings& surroundings, Description description, Camera camera, QObject* parent);

    void nextCamera() { setCamera((static_cast<int>(camera_) + 1) % cameraCount); }

signals:
    void cameraChanged(int camera);
    void seeThroughChanged(bool on);

protected:
    /// Called no faster than figures can be read.
    virtual void showReadOuts(const Frame& frame) = 0;

    void setCamera(int camera);
    void setSeeThrough(bool on);
    void enter() override;
    void display() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& event);

    Camera camera_;
    bool seeThrough_ = false;
    Keys keys_;
    QElapsedTimer sinceReadOuts_;
};

} // namespace pitbench
