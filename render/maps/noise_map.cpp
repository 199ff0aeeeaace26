#include "render/maps/maps.h"

#include <random>

namespace pitbench {
namespace {

constexpr int side = 256;

class Lattice {
public:
    Lattice() {
        std::minstd_rand generator(side); // a fixed seed, so that pictures repeat
        std::ranges::generate(values_, [&] { return static_cast<double>(generator() % 1024) / 1023.0; });
    }

    /// Smooth noise that repeats after `cells`.
    double at(int x, int y, int cells) const {
        const int size = side / cells;
        const auto corner = [&](int dx, int dy) {
            return values_[((y / size + dy) % cells * side + (x / size + dx) % cells + 37 * cells) %
                           values_.size()];
        };
        const auto ease = [&](int position) {
            const double t = static_cast<double>(position % size) / size;
            return t * t * (3.0 - 2.0 * t);
        };
        return std::lerp(std::lerp(corner(0, 0), corner(1, 0), ease(x)),
                         std::lerp(corner(0, 1), corner(1, 1), ease(x)), ease(y));
    }

    int octaves(int x, int y, int cells, int count) const {
        double total = 0.0;
        for (int octave = 0; octave < count; ++octave) {
            total += (at(x, y, cells << octave) - 0.5) * 0.72 * std::pow(0.58, octave);
        }
        return std::clamp(static_cast<int>(255.0 * (0.5 + total)), 0, 255);
    }

private:
    std::vector<double> values_ = std::vector<double>(std::size_t{side} * side);
};

} // namespace

QImage noiseMap() {
    const Lattice lattice;
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixel(x, y,
                           qRgb(lattice.octaves(x, y, 4, 5), lattice.octaves(x, y, 16, 4),
                                lattice.octaves(x, y, 128, 2)));
        }
    }
    return image;
}

} // namespace pitbench
