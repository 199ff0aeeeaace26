#pragma once

#include "model/analysis/studio.h"
#include "model/analysis/trace.h"
#include "render/camera.h"

#include <QWidget>

class QLabel;

namespace pitbench {

struct Orbit;

/// The 3D view: the tyre studio, or the car. Drag turns the camera, the wheel zooms, and a double click
/// resets it. Without OpenGL it shows a notice and ignores what it is given.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    void showStudio(const std::vector<Exhibit>& exhibits, const Presentation& presentation = {});

    /// `lead` is the simulated time since `state`. Wheels blur only while time is running.
    void showDrive(const std::shared_ptr<const Parameters>& parameters, const State& state, double lead = 0.0,
                   bool running = false);

    /// Marks, smoke and sparks. They show with the next state.
    void leaveTraces(const Parameters& parameters, const std::vector<Trace>& traces);
    void clearTraces();

    void setCamera(Camera camera);
    void setSeeThrough(bool on);

    /// How the user has turned and zoomed the studio.
    Orbit studioOrbit() const;

    /// Whether the screen shows the finished picture of all that it has been given.
    bool isSettled() const;

    /// Below 1 while moving frames are drawn smaller, to keep up their rate.
    double resolution() const;

    /// The native window that gets the viewport's mouse events; null without OpenGL.
    QWindow* nativeWindow() const;

signals:
    void frameDrawn();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Scenes;

    void arrange();
    void animate();

    std::unique_ptr<Scenes> scenes_;
    QPointF pointer_;
    QLabel* problems_; ///< Names each of the user's images that is on show and cannot be used.
};

} // namespace pitbench
