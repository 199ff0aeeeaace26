#pragma once

#include <QVector3D>

namespace pitbench {

/// A camera, with z up.
struct View {
    QVector3D eye;
    QVector3D target;
    float fieldOfView = 45.0F; ///< Vertical, in degrees.

    bool operator==(const View&) const = default;
};

} // namespace pitbench
