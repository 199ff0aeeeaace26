#pragma once

#include "model/analysis/studio.h"
#include "model/sim/parameters.h"
#include "model/sim/state.h"
#include "render/camera.h"

#include <QWidget>

namespace pitbench {

/// The 3D view: the tyre studio, or the car. Drag turns the camera, the wheel zooms, and a double click
/// resets it. Without OpenGL it shows a notice and ignores what it is given.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    void showStudio(const Tyre& tyre, const StudioSetting& setting);

    /// `lead` is the simulated time since `state`.
    void showDrive(const std::shared_ptr<const Parameters>& parameters, const State& state, double lead);
    void setCamera(Camera camera);

    /// The native window that gets the viewport's mouse events; null without OpenGL.
    QWindow* nativeWindow() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Stagehand;

    std::unique_ptr<Stagehand> stage_;
    QPointF pointer_;
};

} // namespace pitbench
