#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// A JSON Schema (draft 7) that needs no other file. It holds a file to the form in which presets are
/// exported: plain numbers and lower-case keys.
std::string jsonSchema(const Schema& schema);

} // namespace pitbench
