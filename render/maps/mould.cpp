#include "render/maps/mould.h"

#include "render/maps/texels.h"
#include "render/maps/tread_pattern.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <bit>
#include <numbers>

namespace pitbench {
namespace {

using glm::smoothstep;

constexpr int mouldRows = 2048;
constexpr float sidewallHeight = 84.0F; // mm

float ridge(float x, float centre, float width) {
    return 1.0F - smoothstep(0.4F * width, width, std::abs(x - centre));
}

/// A band of fine radial ribs, which look matt beside the smooth rubber.
float knurling(float up) {
    return ridge(up, 0.905F, 0.05F);
}

/// In millimetres, from 0 at the bead to 1 at the shoulder.
float sidewallRelief(float up, float ribPhase) {
    const float rings = 0.45F * ridge(up, 0.075F, 0.012F) + 0.6F * ridge(up, 0.262F, 0.011F) +
                        0.35F * ridge(up, 0.4F, 0.007F) + 0.55F * ridge(up, 0.835F, 0.011F) +
                        0.7F * ridge(up, 0.972F, 0.012F);
    return rings + 0.2F * knurling(up) * std::sin(ribPhase);
}

} // namespace

int pitchCount(const Tread& tread) {
    return tread.blocks > 0 ? tread.blocks : 12;
}

MapSet mouldedMaps(const Tread& tread) {
    const float pitch = patternRound / pitchCount(tread);
    const int columns =
        std::clamp(static_cast<int>(std::bit_floor(static_cast<unsigned>(5.0F * pitch))), 64, 512);
    const float grooveDepth = unit::millimetre.of(tread.depth);
    const float ribs = std::round(pitch / 3.0F);
    const auto acrossAt = [](int y) { return 4.0F * (y + 0.5F) / mouldRows - 2.0F; };

    Relief cuts(columns, mouldRows);
    Relief height(columns, mouldRows);
    forEachRow(mouldRows, [&](int y) {
        const float across = acrossAt(y);
        const TreadLine line(tread, pitch, across);
        // The two halves of the mould meet in a thin seam, which shows on a smooth tread.
        const float seam = 0.3F * ridge(across, 0.0F, 0.008F);
        for (int x = 0; x < columns; ++x) {
            const float share = (x + 0.5F) / columns;
            if (std::abs(across) < 1.0F) {
                cuts.at(x, y) = grooveDepth > 0.0F ? line.depthAt(share * pitch) : 0.0F;
                height.at(x, y) = seam - grooveDepth * cuts.at(x, y);
            } else {
                height.at(x, y) =
                    sidewallRelief(2.0F - std::abs(across), 2.0F * std::numbers::pi_v<float> * ribs * share);
            }
        }
    });

    const Texels normal(columns, mouldRows);
    const Texels mask(columns, mouldRows);
    forEachRow(mouldRows, [&](int y) {
        const float out = std::abs(acrossAt(y));
        const glm::vec2 pixel(pitch / columns,
                              (out < 1.0F ? 2.0F * patternWidth : 4.0F * sidewallHeight) / mouldRows);
        const float matt = out < 1.0F ? 0.0F : knurling(2.0F - out);
        for (int x = 0; x < columns; ++x) {
            normal.set(x, y, normalColour(height.lean(x, y) / pixel));
            mask.set(x, y,
                     {0.0F, 1.0F - 0.9F * cuts(x, y) - 0.3F * matt, 1.0F,
                      0.54F - 0.12F * cuts(x, y) - 0.2F * matt});
        }
    });
    // New rubber is one colour. With a single pixel, and so no mipmaps, Mesa would compile its shaders again.
    QImage albedo(16, 16, QImage::Format_RGBA8888);
    const Texel rubber = packed({glm::convertLinearToSRGB(glm::vec3(0.0135F, 0.0138F, 0.0148F)), 1.0F});
    albedo.fill(QColor(rubber[0], rubber[1], rubber[2]));
    return {albedo, normal.image, mask.image};
}

} // namespace pitbench
