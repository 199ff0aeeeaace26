#pragma once

#include "model/schema/field.h"

namespace pitbench {

inline constexpr double mostCombinations = 1e7;

// Both throw BadInput, naming the option, which is the column's key.

double parseNumber(const Column& option, std::string_view text);

/// "a,b,c" or "from:to:count".
std::vector<double> parseList(const Column& option, std::string_view text);

} // namespace pitbench
