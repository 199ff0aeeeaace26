#pragma once

#include <QImage>

/// Tiling noise for the shaders. It is baked, because noise costs far more in a software shader.
namespace pitbench {

/// For ground and sky: coarse in red, medium in green and fine in blue.
const QImage& groundNoise();

/// Coarse in red and medium in green, each spread evenly from 0 to 1. Blue and alpha are the lean of red.
const QImage& blotchNoise();

/// Fine relief in red, its lean in green and blue, and a net of cracks in alpha.
const QImage& grainNoise();

} // namespace pitbench
