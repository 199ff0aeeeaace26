#pragma once

#include "model/defs/scenario.h"

namespace pitbench {

/// Makes the scenario follow a file of times and speeds, from its first row. `assumed` is the unit of speed
/// where the file states none; with null, such a file is refused. Throws BadInput.
void useSpeedTrace(Scenario& scenario, std::string_view text, const std::string& source,
                   const Unit* assumed = nullptr);

} // namespace pitbench
