#include "render/maps/texels.h"

#include <glm/geometric.hpp>
#undef emit // oneTBB has a function of this name
#include <tbb/parallel_for.h>

namespace pitbench {

void forEachRow(int height, const std::function<void(int)>& row) {
    tbb::parallel_for(0, height, row);
}

QImage noLargerThan(const QImage& image, QSize most) {
    const QSize size = image.size().boundedTo(most);
    if (size == image.size()) {
        return image;
    }
    // Called premultiplied, the four channels are scaled apart.
    QImage channels = image;
    channels.reinterpretAsFormat(QImage::Format_RGBA8888_Premultiplied);
    channels = channels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    channels.reinterpretAsFormat(QImage::Format_RGBA8888);
    return channels;
}

glm::vec4 normalColour(glm::vec2 lean) {
    return {0.5F + 0.5F * glm::normalize(glm::vec3(lean, 1.0F)), 1.0F};
}

} // namespace pitbench
