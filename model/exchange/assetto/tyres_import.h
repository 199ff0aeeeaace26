#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// One compound of a tyres.ini, with the curves beside it. Throws BadInput.
Imported importAssettoTyre(std::string_view text, const std::filesystem::path& source,
                           const ImportOptions& options);

/// Each compound's section and name. Throws BadInput.
std::vector<std::pair<std::string, std::string>> assettoCompounds(const std::filesystem::path& path);

} // namespace pitbench
