#pragma once

#include "model/defs/track.h"

#include <filesystem>

namespace pitbench {

/// A centre line: x and y, with a right and a left width, a whole width or none. The track takes the file's
/// name. Throws BadInput.
Track readTrackCsv(std::string_view text, const std::filesystem::path& source);

} // namespace pitbench
