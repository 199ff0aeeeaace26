#pragma once

#include "model/analysis/progress.h"
#include "model/analysis/tape.h"

#include <filesystem>

namespace pitbench {

/// Runs to the end, writing every channel about `rate` times a simulated second, and the last state.
void finishWithTelemetry(Run& run, const std::filesystem::path& path, double rate);

/// The same file for a run that is on tape, at 20 rows a second.
void saveTelemetry(const Tape& tape, const std::filesystem::path& path, const Progress& progress = {});

} // namespace pitbench
