#include "views/plots/timeline_plot.h"

#include <QMouseEvent>

namespace pitbench {

TimelinePlot::TimelinePlot(const QString& name, QWidget* parent) : Plot(name, parent) {
    setMinimumSize(150, 92);
    setAccessibleDescription(
        tr("Plus and minus zoom and 0 resets. Left and right move the cursor, or with Shift the view."));
}

void TimelinePlot::zoom(double factor, const QPointF& pixel) {
    const Range range = content().x.range;
    const double fixed = valueAt(pixel).x();
    emit rangeWanted({fixed + (range.min - fixed) * factor, fixed + (range.max - fixed) * factor});
}

void TimelinePlot::mousePressEvent(QMouseEvent* event) {
    grabbed_ = valueAt(event->position()).x();
    emit cursorWanted(grabbed_);
}

void TimelinePlot::mouseMoveEvent(QMouseEvent* event) {
    const double x = valueAt(event->position()).x();
    const Range range = content().x.range;
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit rangeWanted({range.min + grabbed_ - x, range.max + grabbed_ - x});
    } else if (range.contains(x)) {
        emit cursorWanted(x);
    }
}

void TimelinePlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        Plot::keyPressEvent(event);
        return;
    }
    const Range range = content().x.range;
    const double step = (event->key() == Qt::Key_Left ? -1.0 : 1.0) * (range.max - range.min);
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit rangeWanted({range.min + 0.1 * step, range.max + 0.1 * step});
    } else {
        emit cursorWanted(shownCursor().x + 0.005 * step);
    }
}

} // namespace pitbench
