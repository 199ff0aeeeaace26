#include "render/maps/tread_pattern.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace pitbench {
namespace {

using glm::smoothstep;

constexpr float halfWidth = patternWidth / 2;
constexpr float crossCutDepth = 0.84F;
constexpr float sipeDepth = 0.6F;

float grooveCentre(const Tread& tread, int groove) {
    const bool lopsided = tread.layout == Tread::Layout::Asymmetric;
    const float spacing = (lopsided ? 1.3F : 1.5F) / (tread.grooves + (tread.grooves > 2 ? 0.6F : 1.6F));
    return (groove - 0.5F * (tread.grooves - 1)) * spacing - (lopsided ? 0.1F : 0.0F);
}

/// A steep wall with a small chamfer at its top, from the distance inside the cut's edge.
float wall(float inside) {
    return 0.06F * smoothstep(-0.9F, 0.1F, inside) + 0.94F * smoothstep(-0.1F, 1.1F, inside);
}

float triangleWave(float turns) {
    return 4.0F * std::abs(turns - std::round(turns)) - 1.0F;
}

float slantOf(float lean) {
    return 1.0F / std::sqrt(1.0F + lean * lean);
}

} // namespace

TreadLine::TreadLine(const Tread& tread, float pitch, float across)
    : pitch_(pitch), grooveHalfWidth_(tread.grooveWidth * halfWidth), swing_(tread.zigzag * 3.5F) {
    for (int groove = 0; groove < tread.grooves; ++groove) {
        const float from = (across - grooveCentre(tread, groove)) * halfWidth;
        fromGroove_ = std::abs(from) < std::abs(fromGroove_) ? from : fromGroove_;
        rib_ += from > 0.0F ? 1 : 0;
    }
    if (tread.blocks == 0 && tread.grooves == 0) {
        addPits(across);
    } else if (tread.blocks > 0 && tread.layout == Tread::Layout::Directional) {
        addSwoops(tread, across);
    } else if (tread.blocks > 0) {
        addCrossCuts(tread, across);
    }
}

/// Each rib's cuts are staggered from its neighbour's, and straighten out over the shoulder.
void TreadLine::addCrossCuts(const Tread& tread, float across) {
    const float out = std::abs(across);
    const bool outboard = tread.layout == Tread::Layout::Asymmetric && across > 0.0F;
    const float tilt = std::tan(tread.sweep.value()) * (outboard ? -1.0F : 1.0F);
    const float lean = tilt * 1.3F * std::cos(1.75F * across);
    const float centre = tilt * 1.3F / 1.75F * std::sin(1.75F * across) * halfWidth + 0.42F * rib_ * pitch_;
    const float tip = 1.0F - static_cast<float>(tread.cutReach);
    const float open = tip <= 0.0F ? 1.0F : std::sqrt(smoothstep(tip - 0.06F, tip + 0.3F, out));
    const float width = tread.cutWidth * halfWidth * (0.55F + 0.85F * smoothstep(0.35F, 0.95F, out)) *
                        (outboard ? 1.35F : 1.0F);
    const float fade = 1.0F - smoothstep(0.84F, 0.995F, out);
    const Cut cut{centre, width * open - 0.9F * (1.0F - open), crossCutDepth * std::sqrt(fade),
                  slantOf(lean)};
    cuts_.push_back(cut);
    if (tip > 0.0F && out < tip + 0.2F) {
        // Solid ribs get notches that let water into the grooves.
        const float reach = 1.0F - smoothstep(0.0F, 17.0F, fromGroove_ - grooveHalfWidth_);
        cuts_.push_back({0.3F * pitch_ + 1.1F * fromGroove_, fromGroove_ > 0.0F ? 3.2F * reach - 0.9F : -1.0F,
                         0.6F, 0.67F});
    }
    addSipes(tread, across, cut);
}

/// Long tapered cuts that meet in a V, with a short one between each pair.
void TreadLine::addSwoops(const Tread& tread, float across) {
    const float out = std::abs(across);
    const float tilt = std::tan(tread.sweep.value());
    const float lean = 2.2F * tilt * (1.0F - out) * (1.0F - out) + 0.2F * tilt;
    const float centre = (2.2F / 3.0F * (1.0F - std::pow(1.0F - out, 3.0F)) + 0.2F * out) * tilt * halfWidth +
                         (across > 0.0F ? 0.5F * pitch_ : 0.0F);
    const float depth = 0.95F * std::sqrt(1.0F - smoothstep(0.84F, 0.995F, out));
    const auto tapered = [&](float tip, float width) {
        return (width * halfWidth + 0.9F) * std::sqrt(smoothstep(tip, tip + 0.45F, out)) - 0.9F;
    };
    const float tip = 1.0F - static_cast<float>(tread.cutReach);
    const Cut cut{centre, tapered(tip, tread.cutWidth), depth, slantOf(lean)};
    cuts_.push_back(cut);
    cuts_.push_back(
        {centre + 0.5F * pitch_, tapered(std::max(tip, 0.55F), 0.8F * tread.cutWidth), depth, cut.slant});
    addSipes(tread, across, cut);
}

void TreadLine::addSipes(const Tread& tread, float across, const Cut& beside) {
    const float out = std::abs(across);
    const float wave = 0.55F * triangleWave(across * halfWidth / 6.0F) * (1.0F - smoothstep(0.5F, 0.6F, out));
    for (int sipe = 1; sipe <= tread.sipes; ++sipe) {
        const float centre = beside.centre + pitch_ * (sipe + 0.15F) / (tread.sipes + 1.3F) + wave;
        cuts_.push_back(
            {centre, 0.75F - 2.0F * smoothstep(0.78F, 0.88F, out), sipeDepth, beside.slant * 1.7F});
    }
}

/// A slick shows its wear by a row of small holes.
void TreadLine::addPits(float across) {
    constexpr float radius = 2.9F;
    const float aside = std::remainder(across, 0.56F) * halfWidth;
    if (std::abs(across) < 0.7F && std::abs(aside) < radius) {
        cuts_.push_back({0.5F * pitch_, std::sqrt(radius * radius - aside * aside) - 0.5F, 0.95F, 1.0F});
    }
}

float TreadLine::depthAt(float along) const {
    const float swung = fromGroove_ + swing_ * triangleWave(along / pitch_);
    float depth = wall(grooveHalfWidth_ - std::abs(swung));
    for (const Cut& cut : cuts_) {
        const float turns = (along - cut.centre) / pitch_;
        const float distance = std::abs(turns - std::floor(turns + 0.5F)) * pitch_ * cut.slant;
        depth = std::max(depth, cut.depth * wall(cut.halfWidth - distance));
    }
    return depth;
}

} // namespace pitbench
