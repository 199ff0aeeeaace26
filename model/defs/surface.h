#pragma once

#include <array>
#include <cstdint>

namespace pitbench {

enum class Surface : std::uint8_t { Asphalt, Concrete, Gravel, Grass, Snow, Ice };

inline constexpr std::array surfaceKeys{"asphalt", "concrete", "gravel", "grass", "snow", "ice"};

/// What a surface does to a tyre, next to the asphalt on which tyres are defined.
struct SurfaceFigures {
    double grip = 1.0;
    double rollingResistance = 0.0;
    double abrasion = 1.0;
    double heat = 1.0;
    double looseness = 0.0;
};

constexpr bool isPaving(Surface surface) {
    return surface == Surface::Asphalt || surface == Surface::Concrete;
}

} // namespace pitbench
