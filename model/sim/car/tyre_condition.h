#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

TyreState newTyre(Temperature air);

/// Once a tick: turns the work that the tyres did into heat and wear.
void ageTyres(const Parameters& p, State& s);

/// Works out pressure, grip, stiffness and rolling resistance from each tyre's state and the ground.
void refreshContact(const Parameters& p, State& s);

} // namespace pitbench
