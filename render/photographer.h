#pragma once

#include "model/analysis/studio.h"
#include "render/scenes/orbit.h"

#include <QImage>

namespace pitbench {

struct PictureOrder {
    std::vector<Exhibit> exhibits;
    Presentation presentation{};
    QSize pixels{1280, 720};
    Orbit orbit{};

    /// A contact sheet of the first exhibit's wear stages, in place of the row.
    bool sheet = false;
};

struct Picture {
    QImage image;         ///< Null if it was cancelled.
    QStringList problems; ///< With the user's images, which then show as a placeholder.
};

/// Takes a studio picture off screen, at full quality. `progress` gets the share done, and cancels by
/// returning false. Throws BadInput if there is no usable OpenGL.
Picture photograph(const PictureOrder& order, const std::function<bool(double)>& progress = {});

} // namespace pitbench
