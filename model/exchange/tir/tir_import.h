#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// A tyre fitted to a Magic Formula file's pure-slip forces. Throws BadInput.
Imported importTir(std::string_view text, const std::filesystem::path& source, const ImportOptions& options);

} // namespace pitbench
