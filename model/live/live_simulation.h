#pragma once

#include "model/analysis/tape.h"
#include "model/analysis/trace.h"
#include "model/live/frame.h"
#include "model/live/manual_driver.h"

#include <optional>

namespace pitbench {

/// Runs a scenario against the wall clock on a thread that owns the state. Commands go in through a queue
/// and results come out through bounded ones. Call it from one thread only.
class LiveSimulation {
public:
    /// It starts paused, with the autopilot on.
    explicit LiveSimulation(std::shared_ptr<const Parameters> parameters);
    ~LiveSimulation();
    LiveSimulation(const LiveSimulation&) = delete;
    LiveSimulation& operator=(const LiveSimulation&) = delete;

    void restart(std::shared_ptr<const Parameters> parameters);
    void resume(const Run& run);

    /// Edits or services the run, between two ticks. If it throws Refused, frames say why.
    void change(const std::function<void(Run&)>& work);

    /// Waits for the thread to hand over a copy.
    Run snapshot();

    /// The same for the last twenty minutes of the run.
    Tape tape();

    void setPlaying(bool playing);
    void setTimeScale(double scale);
    void setAutopilot(bool on);
    void setKeys(const Keys& keys);
    void setAxes(const Axes& axes);
    void shift(int by);
    void toggleIgnition();

    /// The newest frame since the last call, if there is one.
    std::optional<Frame> takeFrame();
    std::vector<TyreSample> takeSamples();
    std::vector<Trace> takeTraces();

    /// Whether the last frame taken shows every command so far and the thread is at rest.
    bool settled() const { return settled_; }

private:
    class Worker;

    void send(const std::function<void(Worker&)>& command);
    template <class Part>
    Part copyOf(Part Worker::* part);

    std::unique_ptr<Worker> worker_;
    std::uint64_t sent_ = 0;
    bool settled_ = false;
};

} // namespace pitbench
