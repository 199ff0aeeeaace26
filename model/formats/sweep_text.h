#pragma once

#include "model/analysis/sweep.h"

namespace pitbench {

/// Gives a preset that is at hand under this name, or null.
using FindPreset =
    std::function<std::unique_ptr<Definition>(const std::string& kind, const std::string& name)>;

/// `list` is "a,b,c" or, for a number, "from:to:count". A number out of its field's range is kept, to fail as
/// a row. Throws BadInput, naming the path.
SweepAxis readSweepAxis(std::string_view path, std::string_view list, const FindPreset& find = {});

std::string sweepCsvHeader(const Sweep& sweep);
std::string sweepCsvRow(const Sweep& sweep, const SweepRow& row);

} // namespace pitbench
