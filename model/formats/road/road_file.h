#pragma once

#include "model/formats/road/survey.h"

#include <filesystem>

namespace pitbench {

/// Whether the name is that of a format that holds only roads: GPX, KML or Assetto Corsa's line.
bool isMapFile(const std::filesystem::path& path);

/// One of those, or a table. As a preset it is a track, which is never saved in its place.
bool mayBeRoad(const std::filesystem::path& path);

/// Any such file by its name, and anything else as CSV. The track takes the file's name. Throws BadInput.
SurveyedTrack surveyRoad(std::string_view bytes, const std::filesystem::path& source);

/// The same, announcing the notes.
Track readRoad(std::string_view bytes, const std::filesystem::path& source);

} // namespace pitbench
