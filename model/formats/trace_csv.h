#pragma once

#include "model/defs/scenario.h"

namespace pitbench {

/// Whether a table's header names a time and a speed, and whether it has a car's other channels too.
enum class Timed { No, Trace, Log };
Timed timedContent(std::string_view text);

/// For a reader that takes neither. Throws BadInput that says what the file is, unless it is Timed::No.
void refuseTimed(Timed content, const std::string& source);

/// Makes the scenario follow a file of times and speeds, from its first row. `assumed` is the unit of speed
/// where the file states none; with null, such a file is refused. Throws BadInput.
void useSpeedTrace(Scenario& scenario, std::string_view text, const std::string& source,
                   const Unit* assumed = nullptr);

} // namespace pitbench
