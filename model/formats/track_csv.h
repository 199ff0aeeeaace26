#pragma once

#include "model/defs/track.h"

#include <filesystem>

namespace pitbench {

/// A centre line: x, y, right width and left width. The track takes the file's name. Throws BadInput.
Track readTrackCsv(std::string_view text, const std::filesystem::path& source);

} // namespace pitbench
