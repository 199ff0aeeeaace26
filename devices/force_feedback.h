#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Turns the car's steering torque into a share of a wheel's strength.
class ForceFeedback {
public:
    /// The most that is ever asked of the motor, from 0 to 1. It is negative for a wheel that pushes the
    /// other way.
    double strength = 0.0;

    /// Positive to the left. It fades in after a release, so that the wheel never snatches.
    double follow(const StepParameters& p, const State& s, double seconds);

    /// No force, at once.
    double release();

private:
    double fade_ = 0.0;
};

} // namespace pitbench
