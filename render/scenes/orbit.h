#pragma once

#include "render/engine/view.h"

#include <algorithm>
#include <cmath>

namespace pitbench {

/// The user's turning and zooming of a camera about its target.
struct Orbit {
    double azimuth = 0.0;
    double elevation = 0.0;
    double zoom = 1.0;

    void turn(double right, double down) {
        azimuth -= right;
        elevation = std::clamp(elevation + down, -0.5, 1.1);
    }
    void approach(double notches) { zoom = std::clamp(zoom * std::pow(0.88, notches), 0.4, 6.0); }

    /// From the camera's own angles and distance, with the user's on top. It stays above the ground.
    View around(const QVector3D& target, double baseAzimuth, double baseElevation, double distance,
                float fieldOfView) const {
        const double round = baseAzimuth + azimuth;
        const double up = baseElevation + elevation;
        QVector3D eye = target + static_cast<float>(distance * zoom) *
                                     QVector3D(std::cos(round) * std::cos(up), std::sin(round) * std::cos(up),
                                               std::sin(up));
        eye.setZ(std::max(eye.z(), 0.04F));
        return {eye, target, fieldOfView};
    }
};

} // namespace pitbench
