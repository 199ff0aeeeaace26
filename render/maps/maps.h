#pragma once

#include "model/defs/tyre.h"
#include "model/defs/tyre_size.h"

#include <QImage>

/// Images that the shaders read. They are baked, because noise costs far more in a software shader.
namespace pitbench {

/// Tiling noise: coarse in red, medium in green and fine in blue.
QImage noiseMap();

/// How many times treadMap() repeats round the tyre.
int treadPitches(const Tyre::Tread& tread);

/// One pitch, with x round the tyre and y across it. Red is height, green its mean round the tyre (what a
/// spinning tyre shows) and blue a softened height for slopes.
QImage treadMap(const Tyre::Tread& tread);

/// Half of the sidewall unrolled, with the tread at the top. Red is paint and blue is relief.
QImage sidewallMap(const std::string& name, const TyreSize& size);

} // namespace pitbench
