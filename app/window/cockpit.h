#pragma once

#include "devices/controller.h"
#include "devices/force_feedback.h"
#include "devices/speaker.h"

#include <QAction>
#include <QMenu>
#include <QTimer>

namespace pitbench {

class Transport;

/// Joins the pad or wheel, and the sound, to the running car.
class Cockpit : public QObject {
    Q_OBJECT

public:
    Cockpit(Transport& transport, QWidget* window);

    QList<QAction*> actions() { return {&mute_, &setUp_, feedbackMenu_.menuAction()}; }

    /// The controller drives only while the car is on show.
    void setDriving(bool driving) { driving_ = driving; }
    bool isSounding() const { return speaker_ && speaker_->isPlaying(); }

    /// What the wheel's motor was last asked for.
    double force() const { return force_; }

signals:
    void announced(const QString& message);
    void cameraWanted();

private:
    void poll();
    void welcome();
    void setUpWheel();
    void addFeedbackChoices();
    void feedBack(bool live);
    void sound();

    Transport* transport_;
    QWidget* window_;
    std::unique_ptr<Controller> controller_; ///< Both are opened late, so that they do not delay the window.
    std::unique_ptr<Speaker> speaker_;
    Axes axes_;
    bool driving_ = false;
    QAction mute_;
    QAction setUp_;
    QMenu feedbackMenu_;
    ForceFeedback feedback_;
    double force_ = 0.0;
    QTimer timer_;
};

} // namespace pitbench
