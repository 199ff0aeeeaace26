#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

/// Of each tyre's load on the rough road at a speed, in N². This is the closed form for a linear quarter car
/// whose ground moves with white noise in its velocity.
Lanes loadVariance(const StepParameters& p, const State& s, double speed);

/// The least share of grip that the road's surface leaves any tyre.
double roadGrip(const StepParameters& p, const State& s);

/// Works out what the car can do on the tyres as they are now, into `s.driver`.
void estimateGrip(const StepParameters& p, State& s);

} // namespace pitbench
