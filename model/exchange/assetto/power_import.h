#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// An engine with a power.lut for its torque curve, and what an engine.ini beside it says. Throws BadInput.
Imported importAssettoPower(std::string_view text, const std::filesystem::path& source,
                            const ImportOptions& options);

} // namespace pitbench
