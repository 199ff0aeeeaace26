#pragma once

#include "model/exchange/assetto/lut.h"
#include "model/exchange/report.h"

namespace pitbench {

/// The game's steady boost at full throttle, as a share of the unboosted torque, at a speed in rpm.
using BoostLaw = std::function<double(double)>;

/// From the turbos of an engine.ini, and their controllers in `folder`. Throws BadInput.
BoostLaw readTurbos(const KeyFile& engine, const std::filesystem::path& folder, Report& report);

} // namespace pitbench
