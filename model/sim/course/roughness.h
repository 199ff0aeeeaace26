#pragma once

#include "model/defs/track.h"
#include "model/physics/lanes.h"

namespace pitbench {

/// A road's bumps, fixed by position and seed. ISO 8608 gives height a spectrum G(n) = G₀·(n₀/n)², with n₀ at
/// 0.1 cycles a metre. That is a random walk whose variance grows by 2π²·G₀·n₀² a metre.
class Roughness {
public:
    Roughness(Track::Roughness isoClass, double length, int seed);

    /// Of height, in m² for each metre.
    double varianceRate() const { return varianceRate_; }

    /// At places this far `ahead` of a distance along the centre line, and `across` to its left. The bumps
    /// run aslant, so that the two sides of a car share the long ones and not the short.
    Lanes heightAt(double distance, const Lanes& ahead, const Lanes& across) const {
        const double base = distance * perSpacing_;
        const auto whole = static_cast<int>(base);
        const auto reach = Lanes(static_cast<float>(margin - 1));
        const Lanes at = limited((ahead + 2.0F * across) * allLanes(perSpacing_), -reach, reach) +
                         allLanes(base - whole + margin);
        const auto index = xsimd::to_int(at);
        std::array<std::int32_t, wheelCount> indices{};
        index.store_unaligned(indices.data());
        const float* heights = heights_.data() + whole;
        const Lanes here = byWheel([&](int wheel) { return heights[indices[wheel]]; });
        const Lanes next = byWheel([&](int wheel) { return heights[indices[wheel] + 1]; });
        return here + (at - xsimd::to_float(index)) * (next - here);
    }

private:
    static constexpr int margin = 2048; ///< Samples that repeat at each end, so that no index needs wrapping.

    std::vector<float> heights_;
    double perSpacing_;
    double varianceRate_;
};

} // namespace pitbench
