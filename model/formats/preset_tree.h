#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// Every field of the definition, with the presets that it holds written out in full.
Tree presetTree(const Definition& definition);

Tree valueTree(const Value& value);

} // namespace pitbench
