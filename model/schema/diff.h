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

/// The paths of the `extras` maps that differ, nested presets included.
std::vector<std::string> differingExtras(const Definition& before, const Definition& after);

bool identical(const Definition& a, const Definition& b);

} // namespace pitbench
