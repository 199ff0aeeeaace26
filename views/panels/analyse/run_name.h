#pragma once

#include "model/defs/scenario.h"
#include "model/units/display_units.h"

#include <QStringList>

namespace pitbench {

/// "roadster on street, at fellside"
QString benchName(const Scenario& scenario);

/// "hot-lap: roadster on street, at fellside"
QString runName(const Scenario& scenario);

/// A few words for each thing that differs, such as "slick" for another tyre or "lateral.d 1.3".
QStringList describeChanges(const Scenario& before, const Scenario& after, const DisplayUnits& units);

} // namespace pitbench
