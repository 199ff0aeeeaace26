#pragma once

#include "model/units/unit.h"

#include <array>
#include <string>

namespace pitbench {

struct Tyre;

template <class Part>
class FieldTable;

/// What a compound's generated maps are made from.
struct Tread {
    enum class Layout { Symmetric, Directional, Asymmetric };

    Layout layout = Layout::Symmetric;
    int grooves = 4;
    int blocks = 64;
    int sipes = 2;
    Length depth = unit::millimetre(8);
    double grooveWidth = unit::percent(3.8);
    double cutWidth = unit::percent(1.7);
    double cutReach = unit::percent(100);
    Angle sweep = unit::degree(28);
    double zigzag = 0.0;

    bool operator==(const Tread&) const = default;
};

struct Sidewall {
    enum class Paint { White, Yellow, Orange, Red, Green, Blue, None };

    bool lettered = true;
    std::string model;
    std::string construction = "Radial tubeless";
    std::string rating = "97V";
    Paint paint = Paint::White;

    bool operator==(const Sidewall&) const = default;
};

/// The user's own images, as absolute paths. An empty one is generated.
struct MapFiles {
    std::string albedo;
    std::string normal;
    std::string mask;
    int repeats = 1;

    bool operator==(const MapFiles&) const = default;
};

struct Marks {
    enum class Pattern { Tread, Ribs, Solid };

    Pattern pattern = Pattern::Tread;
    double opacity = 0.55;
};

/// One layer of visible wear. It grows as durability falls from `from` to `to`.
struct WearLayer {
    double from = 1.0;
    double to = 0.0;
    double strength = 1.0;
};

/// Oxidation, scuffs, balding and cords.
using WearLayers = std::array<WearLayer, 4>;

inline constexpr WearLayers usualWearLayers{
    {{1.0, 0.4, 1.0}, {0.8, 0.35, 1.0}, {0.55, 0.1, 1.0}, {0.22, 0.0, 1.0}}};
inline constexpr std::array wearLayerKeys{"oxidation", "scuffs", "balding", "cords"};

/// Writes the rows of everything that only changes how a tyre looks.
void describeLook(const FieldTable<Tyre>& table);

} // namespace pitbench
