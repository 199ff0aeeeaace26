#pragma once

#include "render/engine/part.h"
#include "render/engine/texture.h"

namespace pitbench {

/// A line of text at the foot of the picture, under a point in the scene.
class Caption {
public:
    explicit Caption(const Group& scene);

    /// `room` is the share of the picture's width that it may take. Empty text hides it.
    void show(const QString& text, const QVector3D& under, double room);

private:
    Canvas* canvas_;
    Part part_;
    Texture texture_;
    QString text_;
};

} // namespace pitbench
