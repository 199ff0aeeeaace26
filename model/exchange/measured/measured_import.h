#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// A tyre fitted to a CSV file of forces. An axis that the data does not sweep is left alone. Throws
/// BadInput.
Imported importMeasured(std::string_view text, const std::filesystem::path& source,
                        const ImportOptions& options);

} // namespace pitbench
