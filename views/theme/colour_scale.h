#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace pitbench {

/// From dark blue at 0 through green to yellow at 1. It only gets lighter, so it reads without colour vision.
QColor scaleColour(double share);

/// A see-through tint from blue at −1, lean, to orange at 1, rich.
QColor mixtureColour(double heat);

/// A bar of the scale between its two ends' labels.
void paintColourScale(QPainter& painter, const QRectF& area, const QString& low, const QString& high);

} // namespace pitbench
