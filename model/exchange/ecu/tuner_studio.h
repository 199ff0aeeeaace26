#pragma once

#include "model/exchange/ecu/foreign_map.h"

namespace pitbench {

/// The air-fuel targets of a whole tune (.msq), or the one table of a .table file. Throws BadInput.
ForeignMap readTunerStudio(std::string_view text, const std::string& source);

/// As a .table file.
std::string tunerStudioTable(const Ecu& ecu);

} // namespace pitbench
