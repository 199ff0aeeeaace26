#pragma once

#include <QImage>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <functional>
#include <vector>

namespace pitbench {

/// Calls `row` for each y, on every core.
void forEachRow(int height, const std::function<void(int y)>& row);

using Texel = std::array<uchar, 4>;

inline Texel packed(const glm::vec4& value) {
    const auto byte = [](float share) {
        return static_cast<uchar>(std::clamp(255.0F * share + 0.5F, 0.0F, 255.0F));
    };
    return {byte(value.r), byte(value.g), byte(value.b), byte(value.a)};
}

/// Four bytes a pixel, which a shader reads as they are: alpha is data, not coverage.
class Texels {
public:
    Texels(int width, int height)
        : image(width, height, QImage::Format_RGBA8888), first_(reinterpret_cast<Texel*>(image.bits())) {}

    void set(int x, int y, const glm::vec4& value) const {
        first_[static_cast<std::ptrdiff_t>(y) * image.width() + x] = packed(value);
    }

    QImage image;

private:
    Texel* first_;
};

/// Of an RGBA8888 image.
inline const Texel& texelAt(const QImage& image, int x, int y) {
    return reinterpret_cast<const Texel*>(image.constScanLine(y))[x];
}

/// Numbers on a grid that wraps both ways.
struct Relief {
    Relief(int width, int height)
        : width(width), height(height), values(static_cast<std::size_t>(width) * height) {}

    float& at(int x, int y) { return values[static_cast<std::size_t>(y) * width + x]; }

    /// For any place within one width and height of the grid.
    float operator()(int x, int y) const {
        const auto wrapped = [](int i, int size) { return i < 0 ? i + size : i - (i >= size ? size : 0); };
        return values[static_cast<std::size_t>(wrapped(y, height)) * width + wrapped(x, width)];
    }

    /// Which way the surface leans, per pixel: x to the right and y up, as a Y+ normal map has it.
    glm::vec2 lean(int x, int y) const {
        return {0.5F * ((*this)(x - 1, y) - (*this)(x + 1, y)),
                0.5F * ((*this)(x, y + 1) - (*this)(x, y - 1))};
    }

    int width;
    int height;
    std::vector<float> values;
};

/// Made smaller where it is wider or taller than this. Alpha is scaled as a channel like any other.
QImage noLargerThan(const QImage& image, QSize most);

/// A normal map's colour for a surface that leans this way.
glm::vec4 normalColour(glm::vec2 lean);

} // namespace pitbench
