#pragma once

#include "model/defs/engine.h"

namespace pitbench {

/// The engine's own ECU with baselines, enrichment and cells derived from its boost, output and rev range.
/// The axes stay, and so does every cell that the user has changed.
Ecu autoTuned(const Engine& engine);

/// The same on fresh axes that span the engine, with no cell kept.
Ecu defaultMap(const Engine& engine);

} // namespace pitbench
