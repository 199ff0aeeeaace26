#include "render/maps/wear_uniforms.h"

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <numbers>

namespace pitbench {
namespace {

/// Linear, in the order of Sidewall::Paint. The last is bare rubber.
constexpr std::array<QVector4D, 7> paints{{{0.52F, 0.52F, 0.5F, 1},
                                           {0.6F, 0.4F, 0.012F, 1},
                                           {0.62F, 0.15F, 0.012F, 1},
                                           {0.5F, 0.02F, 0.016F, 1},
                                           {0.03F, 0.36F, 0.08F, 1},
                                           {0.025F, 0.16F, 0.58F, 1},
                                           {0.0F, 0.0F, 0.0F, 0}}};

} // namespace

QHash<QByteArray, QVariant> wearUniforms(const Tyre& tyre, const TyreSize& size, int seed, Aspect aspect) {
    const int alone = aspect >= Aspect::Oxidation && aspect <= Aspect::Cords
                          ? static_cast<int>(aspect) - static_cast<int>(Aspect::Oxidation)
                          : -1;
    QVector4D from;
    QVector4D to;
    QVector4D strength;
    for (int i = 0; i < std::ssize(tyre.wearLayers); ++i) {
        const WearLayer& layer = tyre.wearLayers[i];
        from[i] = layer.from;
        to[i] = layer.to;
        strength[i] = alone < 0 || alone == i ? layer.strength : 0.0;
    }
    seed += 4 * (tyre.tread.blocks + tyre.tread.grooves); // so that two compounds differ as two wheels do
    const auto millimetres = [](Length length) { return static_cast<float>(unit::millimetre.of(length)); };
    return {{"extent", QVector3D(millimetres(2.0 * std::numbers::pi * size.outerRadius()),
                                 millimetres(1.04 * size.width), millimetres(0.85 * size.sidewall()))},
            {"treadDepth", millimetres(tyre.tread.depth)},
            {"layerFrom", from},
            {"layerTo", to},
            {"layerStrength", strength},
            {"letterPaint", paints[static_cast<std::size_t>(tyre.sidewall.paint)]},
            {"striped", tyre.maps.albedo.empty() && tyre.sidewall.lettered &&
                                tyre.sidewall.paint != Sidewall::Paint::None
                            ? 1.0F
                            : 0.0F},
            {"seed", QVector2D(std::fmod(0.2 + 0.7549 * seed, 1.0), std::fmod(0.45 + 0.5698 * seed, 1.0))}};
}

} // namespace pitbench
