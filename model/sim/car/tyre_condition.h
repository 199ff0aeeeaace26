#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

TyreState newTyre(Temperature air);

/// Once a tick: adds up the work that the tyres did. Heat and wear are slow, so they follow every few ticks.
void ageTyres(const Parameters& p, State& s);

/// Works out pressure, grip, stiffness and rolling resistance from each tyre's state, its pose and the
/// ground.
void refreshContact(const Parameters& p, State& s);

} // namespace pitbench
