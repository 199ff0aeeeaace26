#include "render/maps/bake.h"

#include "model/schema/diagnostic.h"
#include "render/maps/compound_maps.h"
#include "render/maps/lettering.h"
#include "render/maps/noise.h"
#include "render/maps/texels.h"
#include "render/maps/wear_uniforms.h"

#include <QVector2D>
#include <QVector4D>

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace pitbench {
namespace {

using namespace glm;

/// Reads an image as Texture does, without its mipmaps.
class Sampler {
public:
    Sampler() = default;
    explicit Sampler(QImage image, bool tiles = false, bool isColour = false)
        : image_(std::move(image)), texels_(&texelAt(image_, 0, 0)), size_(image_.width(), image_.height()),
          tiles_(tiles) {
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const vec3 share(level / 255.0F);
            levels_[level] = isColour ? convertSRGBToLinear(share).r : share.r;
        }
    }

    vec4 operator()(vec2 uv) const {
        const vec2 at =
            vec2(fract(uv.x), tiles_ ? fract(uv.y) : clamp(uv.y, 0.0F, 1.0F)) * vec2(size_) + 0.5F;
        const ivec2 next(at);
        const vec2 share = at - vec2(next);
        const int left = (next.x == 0 ? size_.x : next.x) - 1;
        const int right = next.x == size_.x ? 0 : next.x;
        const auto row = [&](int y) {
            const Texel* texels =
                texels_ +
                std::ptrdiff_t{size_.x} * (tiles_ ? (y + size_.y) % size_.y : std::clamp(y, 0, size_.y - 1));
            return mix(valueOf(texels[left]), valueOf(texels[right]), share.x);
        };
        return mix(row(next.y - 1), row(next.y), share.y);
    }

private:
    vec4 valueOf(const Texel& texel) const {
        return {levels_[texel[0]], levels_[texel[1]], levels_[texel[2]], texel[3] / 255.0F};
    }

    QImage image_;
    const Texel* texels_ = nullptr;
    ivec2 size_{};
    bool tiles_ = false;
    std::array<float, 256> levels_{};
};

/// The shader's uniforms become members, and its functions methods.
struct WearShader {
    using sampler2D = const Sampler*;

    static vec4 texture(sampler2D map, vec2 uv, float /*bias*/) { return (*map)(uv); }

#define uniform
#include "shaders/wear.glsl"
#undef uniform

    void take(const QHash<QByteArray, QVariant>& uniforms) {
        const auto vector = [&](const char* name) {
            const QVariant& value = uniforms[name];
            const QVector4D shorter = value.canConvert<QVector3D>() ? QVector4D(value.value<QVector3D>())
                                                                    : QVector4D(value.value<QVector2D>());
            const QVector4D numbers = value.canConvert<QVector4D>() ? value.value<QVector4D>() : shorter;
            return vec4(numbers.x(), numbers.y(), numbers.z(), numbers.w());
        };
        extent = vector("extent");
        layerFrom = vector("layerFrom");
        layerTo = vector("layerTo");
        layerStrength = vector("layerStrength");
        letterPaint = vector("letterPaint");
        seed = vector("seed");
        treadDepth = uniforms["treadDepth"].toFloat();
        striped = uniforms["striped"].toFloat();
    }
};

/// In place of mipmaps: an image that is finer than the bake is first made smaller.
QImage noFinerThan(const QImage& image, QSize pixels, float repeats) {
    return noLargerThan(image, {static_cast<int>(std::ceil(pixels.width() / repeats)), pixels.height()});
}

} // namespace

MapSet bakeMaps(const Tyre& tyre, const BakeOrder& order) {
    const CompoundMaps maps = compoundMaps(tyre.tread, tyre.maps);
    if (!maps.problems.empty()) {
        throw BadInput(tyre.name, maps.problems.join('\n').toStdString());
    }
    const QSize pixels = order.pixels;
    const Sampler albedoMap(noFinerThan(maps.albedo, pixels, maps.repeats[0]), false, true);
    const Sampler normalMap(noFinerThan(maps.normal, pixels, maps.repeats[1]));
    const Sampler maskMap(noFinerThan(maps.mask, pixels, maps.repeats[2]));
    const Sampler spunMap(maps.spun, false, true);
    const Sampler letters(noFinerThan(letteringMap(Lettering::of(tyre, order.size)),
                                      {pixels.width(), pixels.height() / 4 + 1}, 2));
    const Sampler blotches(blotchNoise(), true);
    const Sampler grain(grainNoise(), true);

    WearShader shader{};
    shader.albedoMap = &albedoMap;
    shader.normalMap = &normalMap;
    shader.maskMap = &maskMap;
    shader.spunMap = &spunMap;
    shader.letteringMap = &letters;
    shader.blotchMap = &blotches;
    shader.grainMap = &grain;
    shader.take(wearUniforms(tyre, order.size, 0));
    shader.repeats = {maps.repeats[0], maps.repeats[1], maps.repeats[2]};
    shader.durability = static_cast<float>(order.durability);
    const float pixel = shader.extent.x / pixels.width();

    const Texels albedo(pixels.width(), pixels.height());
    const Texels normal(pixels.width(), pixels.height());
    const Texels mask(pixels.width(), pixels.height());
    const auto bakeRow = [&](int y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const vec2 uv = (vec2(x, y) + 0.5F) / vec2(pixels.width(), pixels.height());
            const auto rubber = std::abs(uv.y - 0.5F) < 0.25F
                                    ? shader.wornTread(uv, shader.abrasionAt(uv), pixel)
                                    : shader.wornSidewall(uv, pixel);
            albedo.set(x, y, {convertLinearToSRGB(rubber.albedo), 1.0F});
            normal.set(x, y, normalColour(rubber.lean));
            mask.set(x, y, {rubber.metallic, rubber.occlusion, rubber.detail, rubber.smoothness});
        }
    };
    constexpr int rowsBetweenReports = 128;
    for (int first = 0; first < pixels.height(); first += rowsBetweenReports) {
        const int rows = std::min(rowsBetweenReports, pixels.height() - first);
        forEachRow(rows, [&](int row) { bakeRow(first + row); });
        if (order.progress) {
            order.progress(static_cast<double>(first + rows) / pixels.height());
        }
    }
    return {albedo.image.convertToFormat(QImage::Format_RGB888),
            normal.image.convertToFormat(QImage::Format_RGB888), mask.image};
}

} // namespace pitbench
