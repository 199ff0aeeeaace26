#pragma once

#include "model/defs/scenario.h"

#include <QString>

namespace pitbench {

/// "street", or "street / sport" where the axles differ.
QString tyresOf(const Setup& setup);

/// "hot-lap: roadster on street, at fellside"
QString runName(const Scenario& scenario);

} // namespace pitbench
