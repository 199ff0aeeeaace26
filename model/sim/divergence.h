#pragma once

#include "model/sim/state.h"

#include <string_view>

namespace pitbench {

/// The first quantity that is not finite or is beyond anything a car can do; empty when all is well.
std::string_view divergedQuantity(const State& s);

} // namespace pitbench
