#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// The driving keys that are held down.
struct Keys {
    bool forward = false;
    bool back = false;
    bool left = false;
    bool right = false;
    bool handbrake = false;
    bool clutch = false;

    bool operator==(const Keys&) const = default;
};

/// Turns on-off keys into pedals and steering that a car can use.
class ManualDriver {
public:
    Keys keys;

    /// Picks up the controls where the autopilot left them.
    void takeOver(const State& s);

    /// Shifting by hand overrides an automatic box until the car next stops.
    void shift(const Parameters& p, const State& s, int by);
    void toggleIgnition() { input_.ignition = !input_.ignition; }

    /// The controls for the next tick.
    const Input& drive(const Parameters& p, const State& s);

private:
    double steeringTarget(const Parameters& p, const State& s) const;
    void chooseDirection(const Parameters& p, const State& s);

    Input input_;
    double waitingToTurnRound_ = 0.0;
};

} // namespace pitbench
