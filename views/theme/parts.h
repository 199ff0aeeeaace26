#pragma once

#include <QIcon>
#include <QLabel>

namespace pitbench {

/// A label that never reads its text as markup. `role` is "heading", "title", "muted", "good", "error" or
/// empty.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// The same, breaking its lines to fit however little room it has.
QLabel* wrappingLabel(const char* role = "muted");

/// The same on one line, which ends in an ellipsis where it does not fit.
QLabel* elidedLabel(const char* role);

void setRole(QLabel& label, const char* role);

/// Gives the widget the panel colour.
void makePanel(QWidget* widget);

enum class Glyph { Play, Pause, Reset };
QIcon iconOf(Glyph glyph);

/// A small arrow for a row that opens.
void paintChevron(QPainter& painter, const QPointF& centre, bool open);

/// A rounded bar filled from the left.
void paintMeter(QPainter& painter, const QRectF& area, double share, const QColor& colour);

} // namespace pitbench
