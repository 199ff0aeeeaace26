#pragma once

#include "model/analysis/run.h"

#include <filesystem>

namespace pitbench {

using Notify = std::function<void(const std::string& message)>;

/// One self-contained YAML file: the scenario with what is fitted now, the car's state and its history.
void saveCar(const Run& run, const std::filesystem::path& path);

/// Whether this names a file of that kind, and not a preset.
bool isSavedCar(const std::string& nameOrPath);

/// The run, ready to carry on exactly as it would have. `defaulted` hears of each key that the file lacks.
/// Throws BadInput.
Run loadCar(const std::filesystem::path& path, const Notify& defaulted = {});
Run readCar(std::string_view text, const std::filesystem::path& path, const Notify& defaulted = {});

} // namespace pitbench
