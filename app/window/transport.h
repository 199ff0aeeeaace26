#pragma once

#include "model/document/garage.h"
#include "model/live/live_simulation.h"

#include <QAction>
#include <QTimer>

class QComboBox;
class QToolBar;

namespace pitbench {

/// Play, pause, reset, speed and autopilot, and the once-a-frame draining of the simulation thread.
class Transport : public QObject {
    Q_OBJECT

public:
    Transport(Library& library, Garage& garage, QObject* parent = nullptr);

    void addTo(QToolBar& bar);
    QList<QAction*> actions() { return {&play_, &reset_, &recover_, &autopilot_}; }
    void refreshIcons();

    /// Its parameters are null until the first has arrived.
    const Frame& frame() const { return frame_; }

    double timeScale() const;

    /// Time is running and the autopilot is off.
    bool isHandDriven() const { return play_.isChecked() && !autopilot_.isChecked(); }

    /// The simulated time that has passed since the frame's state.
    double lead() const;

    // Using a control takes the car from the autopilot.
    void setKeys(const Keys& keys);
    void setAxes(const Axes& axes, bool deliberate);
    void shift(int by);
    void toggleIgnition();

    /// Puts the car back on the road, whoever is driving.
    void recover() { recover_.trigger(); }

    /// Runs something at the station, with time running so that fuel can flow.
    void service(const std::function<void(Run&)>& work);

    /// Has the autopilot pull in and wait, or drive on.
    void park(bool park);

    /// A copy of the run as it is now, and the way back to one. Resuming leaves it paused.
    Run snapshot() { return command().snapshot(); }
    Tape tape() { return command().tape(); }
    void pause() { play_.setChecked(false); }
    void resume(const Run& run);

signals:
    void sampled(const std::vector<pitbench::TyreSample>& samples);
    void restarted();
    void traced(const std::vector<pitbench::Trace>& traces);
    void advanced();
    void started();
    void announced(const QString& message);

private:
    /// The simulation, with the timer running to hear its answer.
    LiveSimulation& command();
    void takeWheel();
    void followCompounds();
    void drain();

    Garage* garage_;
    LiveSimulation simulation_;
    Frame frame_;
    Library* library_;
    QAction play_;
    QAction reset_;
    QAction autopilot_;
    QAction recover_;
    QComboBox* speed_ = nullptr;
    QTimer timer_;
};

} // namespace pitbench
