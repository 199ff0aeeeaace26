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
    explicit Transport(Garage& garage, QObject* parent = nullptr);

    void addTo(QToolBar& bar);
    QList<QAction*> actions() { return {&play_, &reset_, &autopilot_}; }
    void refreshIcons();

    /// Its parameters are null until the first has arrived.
    const Frame& frame() const { return frame_; }

    /// The simulated time that has passed since the frame's state.
    double lead() const;

    // Using a control takes the car from the autopilot.
    void setKeys(const Keys& keys);
    void shift(int by);
    void toggleIgnition();

signals:
    void advanced(const std::vector<pitbench::TyreSample>& samples);
    void started();
    void halted(const QString& reason);

private:
    /// The simulation, with the timer running to hear its answer.
    LiveSimulation& command();
    void takeWheel();
    void drain();

    Garage* garage_;
    LiveSimulation simulation_;
    Frame frame_;
    QAction play_;
    QAction reset_;
    QAction autopilot_;
    QComboBox* speed_ = nullptr;
    QTimer timer_;
};

} // namespace pitbench
