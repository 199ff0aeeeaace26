#pragma once

#include "model/formats/road/survey.h"

namespace pitbench {

/// Assetto Corsa's `fast_lane.ai`: a racing line, with the distance to each edge. Throws BadInput.
Survey surveyFastLane(std::string_view bytes, const std::string& source);

} // namespace pitbench
