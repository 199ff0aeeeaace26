#pragma once

#include "model/formats/road/survey.h"

namespace pitbench {

/// A GPX or KML file. Two lines named left and right are edges, and so are two files whose names differ only
/// in those words. Otherwise the longest line is the centre line. Throws BadInput.
Survey surveyMapXml(std::string_view text, const std::string& source);

} // namespace pitbench
