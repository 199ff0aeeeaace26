#pragma once

#include "model/analysis/telemetry.h"

#include <filesystem>

namespace pitbench {

/// A run in the Analyse mode's list. Its file holds what is needed to simulate it again: the scenario and,
/// for one that was driven in the window, the tape.
struct KeptRun {
    std::string name;
    std::shared_ptr<const Telemetry> telemetry;
    bool driven = false;
};

// Both throw BadInput.
void saveKeptRun(const KeptRun& run, const std::filesystem::path& path);
KeptRun loadKeptRun(const std::filesystem::path& path, const Progress& progress = {});

} // namespace pitbench
