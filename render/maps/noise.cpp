#include "render/maps/noise.h"

#include "render/maps/texels.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numeric>
#include <random>

namespace pitbench {
namespace {

using glm::vec2;

/// Points in the unit square, one for each cell of a square grid that wraps. A fixed seed makes pictures
/// repeat.
class Scatter {
public:
    Scatter(int cells, unsigned seed) : cells_(cells), points_(static_cast<std::size_t>(cells) * cells) {
        std::mt19937 generator(seed);
        const auto random = [&] { return static_cast<float>(generator() % 4096) / 4096.0F; };
        std::ranges::generate(points_, [&] { return vec2{random(), random()}; });
    }

    /// `cells` is a power of two.
    vec2 at(int x, int y) const { return points_[(y & (cells_ - 1)) * cells_ + (x & (cells_ - 1))]; }

private:
    int cells_;
    std::vector<vec2> points_;
};

float gradientNoise(const Scatter& gradients, vec2 at) {
    const glm::ivec2 cell(at);
    const vec2 inside = at - vec2(cell);
    const vec2 ease = inside * inside * (3.0F - 2.0F * inside);
    const auto corner = [&](int dx, int dy) {
        return glm::dot(gradients.at(cell.x + dx, cell.y + dy) - 0.5F, inside - vec2(dx, dy));
    };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), ease.x),
                    glm::mix(corner(0, 1), corner(1, 1), ease.x), ease.y);
}

/// Octaves from `cells` across downwards, with a mean of 0 and a deviation of 1.
Relief fractal(int side, int cells, int octaves, float roughness) {
    Relief relief(side, side);
    float weight = 1.0F;
    for (int octave = 0; octave < octaves; ++octave, weight *= roughness) {
        const int count = cells << octave;
        const Scatter gradients(count, 31 * cells + octave);
        const float scale = static_cast<float>(count) / side;
        forEachRow(side, [&](int y) {
            for (int x = 0; x < side; ++x) {
                relief.at(x, y) +=
                    weight * gradientNoise(gradients, vec2(x, y) * scale + 0.37F * (octave + 1));
            }
        });
    }
    const auto& values = relief.values;
    const float deviation =
        std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0F) / values.size());
    std::ranges::for_each(relief.values, [deviation](float& value) { value /= deviation; });
    return relief;
}

/// Close to the normal distribution's function, so that a threshold covers a known share.
float spreadEvenly(float normal) {
    return 1.0F / (1.0F + std::exp(-1.7F * normal));
}

/// 1 on the border between two cells, and each border has a strength of its own.
float crackAt(const Scatter& seeds, vec2 at) {
    std::array<std::pair<float, vec2>, 9> near;
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(at)) + glm::ivec2(i % 3 - 1, i / 3 - 1);
        const vec2 offset = vec2(cell) + seeds.at(cell.x, cell.y) - at;
        near[i] = {glm::dot(offset, offset), offset};
    }
    std::ranges::partial_sort(near, near.begin() + 2, {}, [](const auto& entry) { return entry.first; });
    const vec2 apart = near[1].second - near[0].second;
    const float distance = 0.5F * (near[1].first - near[0].first) / (glm::length(apart) + 1e-6F);
    // Rubber splits across the stretch, so borders that run sideways open most.
    const float strength = (0.3F + 0.7F * std::abs(apart.y) / (glm::length(apart) + 1e-6F)) *
                           (0.35F + 0.65F * glm::fract(3.0F * glm::length(apart)));
    return strength * std::max(1.0F - distance / 0.095F, 0.0F);
}

QImage paint(int side, const std::function<glm::vec4(int, int)>& colour) {
    const Texels texels(side, side);
    forEachRow(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            texels.set(x, y, colour(x, y));
        }
    });
    return texels.image;
}

} // namespace

const QImage& groundNoise() {
    static const QImage image = [] {
        constexpr int side = 256;
        const Relief coarse = fractal(side, 4, 5, 0.58F);
        const Relief medium = fractal(side, 16, 4, 0.58F);
        const Relief fine = fractal(side, 128, 2, 0.7F);
        return paint(side, [&](int x, int y) {
            return 0.5F + 0.18F * glm::vec4(coarse(x, y), medium(x, y), fine(x, y), 0);
        });
    }();
    return image;
}

const QImage& blotchNoise() {
    static const QImage image = [] {
        constexpr int side = 256;
        const Relief coarse = fractal(side, 4, 5, 0.5F);
        const Relief medium = fractal(side, 16, 4, 0.62F);
        return paint(side, [&](int x, int y) {
            return glm::vec4(spreadEvenly(coarse(x, y)), spreadEvenly(medium(x, y)),
                             0.5F + 1.6F * coarse.lean(x, y));
        });
    }();
    return image;
}

const QImage& grainNoise() {
    static const QImage image = [] {
        constexpr int side = 512;
        constexpr int cells = 16;
        const Relief fine = fractal(side, 64, 3, 0.75F);
        const Relief wander = fractal(side, 32, 2, 0.5F);
        const Scatter seeds(cells, side);
        return paint(side, [&](int x, int y) {
            const vec2 warped =
                (vec2(x, y) + 1.8F * vec2(wander(x, y), wander(y, x - side / 2))) * (1.0F * cells / side);
            return glm::vec4(spreadEvenly(fine(x, y)), 0.5F + 0.3F * fine.lean(x, y), crackAt(seeds, warped));
        });
    }();
    return image;
}

} // namespace pitbench
