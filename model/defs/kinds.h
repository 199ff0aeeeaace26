#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// Every kind of preset, in the order that lists show them.
const std::vector<std::string>& presetKinds();

/// In any letter case; null for an unknown kind.
const Schema* findSchema(std::string_view kind);

/// A definition of this kind with its defaults. Throws BadValue for an unknown kind.
std::unique_ptr<Definition> makeDefinition(std::string_view kind);

} // namespace pitbench
