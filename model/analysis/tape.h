#pragma once

#include "model/analysis/run.h"

#include <deque>

namespace pitbench {

/// A run that can be played again exactly. It keeps the controls of every tick and a state every two seconds,
/// and simulates the rest, so an hour takes about 25 MB.
class Tape {
public:
    struct Moment {
        std::shared_ptr<const Parameters> parameters;
        State state;
    };

    /// A state, and the controls of each tick that follows from it.
    struct Piece {
        Moment first;
        std::vector<Input> inputs;
    };

    /// From pieces in order of time, of which there is at least one.
    explicit Tape(std::deque<Piece> pieces);

    /// Older ticks are dropped once it holds this many seconds.
    explicit Tape(double longest = HUGE_VAL) : longest_(longest) {}

    /// Before the first tick, and after each.
    void record(const Run& run);

    /// After anything but a tick has changed the run's state.
    void cut() { cut_ = true; }

    bool isEmpty() const { return pieces_.empty() || end_ <= start(); }
    double start() const { return pieces_.front().first.state.time; }
    double end() const { return end_; }
    const std::deque<Piece>& pieces() const { return pieces_; }

    /// The last tick at or before this time.
    Moment at(double time) const;

    /// Every tick from the last at or before `from`, up to `to`.
    void play(double from, double to,
              const std::function<void(const std::shared_ptr<const Parameters>&, const State&)>& each) const;

private:
    double longest_ = HUGE_VAL;
    std::deque<Piece> pieces_;
    double end_ = 0.0;
    std::size_t events_ = 0;
    bool cut_ = true;
};

} // namespace pitbench
