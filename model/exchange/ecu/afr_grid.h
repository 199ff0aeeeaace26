#pragma once

#include "model/exchange/ecu/foreign_map.h"

namespace pitbench {

/// Whether this is a grid of numbers with speeds along one edge and loads along another.
bool looksLikeAfrGrid(std::string_view text);

/// The speeds may be along the top, the bottom or the left. Throws BadInput.
ForeignMap readAfrGrid(std::string_view text, const std::string& source);

/// Speeds along the top and loads down the left, with the load's unit and the fuel in the corner.
std::string afrGridCsv(const Ecu& ecu);

} // namespace pitbench
