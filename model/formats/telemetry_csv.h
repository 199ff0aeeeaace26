#pragma once

#include "model/analysis/run.h"

#include <filesystem>

namespace pitbench {

/// Runs to the end, writing every channel about `rate` times a simulated second, and the last state.
void finishWithTelemetry(Run& run, const std::filesystem::path& path, double rate);

} // namespace pitbench
