#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// A track from a road in any format, with its plan and heights beside the file's. Throws BadInput.
Imported importRoad(std::string_view bytes, const std::filesystem::path& source,
                    const ImportOptions& options);

} // namespace pitbench
