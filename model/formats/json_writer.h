#pragma once

#include "model/schema/tree.h"

namespace pitbench {

/// Unquoted numbers and booleans become JSON's; every other scalar is a string.
std::string toJson(const Tree& tree);

/// The same on one line.
std::string jsonInline(const Tree& tree);

} // namespace pitbench
