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

/// A pad's or a wheel's controls. Pedals run from 0 to 1.
struct Axes {
    double steer = 0.0; ///< From −1 to 1; positive turns left.
    double throttle = 0.0;
    double brake = 0.0;
    double clutch = 0.0;
    bool handbrake = false;
    bool direct = false; ///< A wheel turns the front wheels itself; a stick gets the same help as keys.
    std::optional<int> lever{}; ///< The gear that a lever is in.

    bool operator==(const Axes&) const = default;
};

/// Turns keys, sticks and pedals into controls that a car can use.
class ManualDriver {
public:
    Keys keys;
    Axes axes;

    /// Picks up the controls where the autopilot left them.
    void takeOver(const State& s);

    /// Shifting by hand overrides an automatic box until the car next stops.
    void shift(const Parameters& p, const State& s, int by);
    void toggleIgnition() { input_.ignition = !input_.ignition; }

    /// The controls for the next tick.
    const Input& drive(const Parameters& p, const State& s);

private:
    double forward() const { return keys.forward ? 1.0 : axes.throttle; }
    bool hasLeverInUse() const { return lever_ == input_.gear && input_.shifting == Input::Shifting::Manual; }
    double back() const { return keys.back ? 1.0 : axes.brake; }
    double steeringTarget(const Parameters& p, const State& s) const;
    void followLever();
    void chooseDirection(const Parameters& p, const State& s);

    Input input_;
    std::optional<int> lever_; ///< Where it last was.
    double waitingToTurnRound_ = 0.0;
};

} // namespace pitbench
