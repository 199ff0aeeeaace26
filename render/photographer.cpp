#include "render/photographer.h"

#include "model/schema/diagnostic.h"
#include "render/engine/canvas.h"
#include "render/engine/gl_support.h"
#include "render/scenes/studio_scene.h"

#include <QOffscreenSurface>
#include <QPainter>

namespace pitbench {
namespace {

constexpr int samples = 12;

/// The grid of `count` tiles whose tiles come nearest to square.
QSize gridFor(int count, QSize pixels) {
    QSize best(count, 1);
    const auto side = [&](QSize grid) {
        return std::min(pixels.width() / grid.width(), pixels.height() / grid.height());
    };
    for (int rows = 2; rows <= count; ++rows) {
        best =
            count % rows == 0 && side({count / rows, rows}) > side(best) ? QSize(count / rows, rows) : best;
    }
    return best;
}

} // namespace

Picture photograph(const PictureOrder& order, const std::function<bool(double)>& progress) {
    if (!glSupport().usable) {
        throw BadInput("render", "a picture needs OpenGL 3.3, which this display does not offer");
    }
    std::vector<std::vector<Exhibit>> shots{order.exhibits};
    if (order.sheet) {
        shots.clear();
        for (const Exhibit& stage : wearStages(order.exhibits.front())) {
            shots.push_back({stage});
        }
    }
    const int count = static_cast<int>(shots.size());
    const QSize grid = gridFor(count, order.pixels);
    const QSize tile((order.pixels.width() - 1) / grid.width() + 1,
                     (order.pixels.height() - 1) / grid.height() + 1);

    QOffscreenSurface surface;
    surface.setFormat(glSupport().format);
    surface.create();
    Canvas canvas(&surface);
    TextureStore store(canvas);
    StudioScene studio(canvas, store, static_cast<int>(shots.front().size()));
    canvas.resize(tile);

    Picture picture{QImage(order.pixels, QImage::Format_RGB32), {}};
    for (int shot = 0; shot < count; ++shot) {
        studio.setExhibits(shots[shot], order.presentation);
        studio.arrange(order.orbit);
        while (canvas.refinements() < samples - 1) {
            if (progress && !progress((shot + 1.0 * canvas.refinements() / samples) / count)) {
                return {};
            }
            canvas.refine();
        }
        const QImage taken = canvas.capture();
        if (taken.size() != tile) {
            throw BadInput("render", "OpenGL gave no picture at this size");
        }
        QPainter(&picture.image)
            .drawImage(shot % grid.width() * tile.width(), shot / grid.width() * tile.height(), taken);
    }
    picture.problems = studio.problems();
    return picture;
}

} // namespace pitbench
