#pragma once

#include "views/panels/forecast/forecast_strip.h"

namespace pitbench {

/// A forecast in words. An extrapolated figure starts with ≈.
std::vector<ForecastStrip::Cell> forecastCells(const Forecaster::Report& report, const DisplayUnits& units);

} // namespace pitbench
