#pragma once

#include "model/schema/definition.h"

namespace pitbench {

struct Difference {
    const Field* field = nullptr;
    Value before;
    Value after;
};

/// The fields that differ between two definitions of one kind, in table order.
std::vector<Difference> diff(const Definition& before, const Definition& after);

/// Sets each of those fields to its later value.
void applyDifferences(Definition& definition, const std::vector<Difference>& differences);

/// The paths of the free-form maps that differ: `expect`, and `extras` in nested presets too.
std::vector<std::string> differingExtras(const Definition& before, const Definition& after);

bool identical(const Definition& a, const Definition& b);

} // namespace pitbench
