#pragma once

#include "model/analysis/sweep.h"

namespace pitbench {

/// `list` is "a,b,c" or, for a number, "from:to:count". A number out of its field's range is kept, to fail as
/// a row. Throws BadInput, naming the path.
SweepAxis readSweepAxis(std::string_view path, std::string_view list);

std::string sweepCsvHeader(const Sweep& sweep);
std::string sweepCsvRow(const Sweep& sweep, const SweepRow& row);

} // namespace pitbench
