#pragma once

#include <QVector3D>

namespace pitbench {

/// A camera, with z up.
struct View {
    QVector3D eye;
    QVector3D target;
    float fieldOfView = 45.0F; ///< Vertical, in degrees.
    QVector3D up{0, 0, 1};

    bool operator==(const View&) const = default;
};

} // namespace pitbench
