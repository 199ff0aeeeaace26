#pragma once

#include "model/formats/road/survey.h"

namespace pitbench {

/// A centre line in x and y or in latitude and longitude, with any of height, banking and widths; or two
/// edges. Throws BadInput.
Survey surveyCsv(std::string_view text, const std::string& source);

/// Whether the header names the columns of a road.
bool namesRoad(std::string_view text);

/// All of a track's points, as surveyCsv() reads them back.
std::string centreLineCsv(const Track& track);

} // namespace pitbench
