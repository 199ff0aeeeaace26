#pragma once

#include "model/defs/tyre_size.h"
#include "model/exchange/report.h"

namespace pitbench {

struct Exported {
    std::string text;
    std::optional<Report> report{}; ///< Where the format cannot hold the preset exactly.
};

/// In "tir", "table" or "csv". CSV gives a tyre's force curves, an ECU map's grid or a track's centre line.
/// Where a map is needed, an engine or a car gives its own. Throws BadInput for a kind that does not suit.
Exported exportAs(std::string_view format, const Definition& definition,
                  const std::optional<TyreSize>& size = {});

inline constexpr std::string_view forceCsvHeader =
    "load_n,slip_ratio,slip_angle_deg,fx_n,fy_n,mz_nm,patch_length_mm\n";

std::string forceCsvRow(const TyreRig& rig, double load, double slipRatio, double slipAngleDegrees,
                        Angle camber = {});

} // namespace pitbench
