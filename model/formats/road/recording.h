#pragma once

#include "model/formats/road/survey.h"

namespace pitbench {

/// Takes out what a receiver adds to a road: wild fixes, wandering while parked, more laps than one, and
/// height that drifts over a lap. Each is noted.
void cleanRecording(Survey& survey);

} // namespace pitbench
