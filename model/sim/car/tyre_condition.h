#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

TyreState newTyre(Temperature air);

/// Once a tick: adds up the work that the tyres did. Heat and wear are slow, so they follow every few ticks.
void ageTyres(const StepParameters& p, State& s);

/// Works out pressure, grip, stiffness and rolling resistance from each tyre's state, its pose and the
/// ground.
void refreshContact(const StepParameters& p, State& s);

} // namespace pitbench
