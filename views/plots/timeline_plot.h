#pragma once

#include "views/plots/plot.h"

namespace pitbench {

/// One of a stack of plots that share their x range and a cursor. It only asks for changes to those, and its
/// owner gives every plot new content.
class TimelinePlot : public Plot {
    Q_OBJECT

public:
    explicit TimelinePlot(const QString& name, QWidget* parent = nullptr);

signals:
    /// An empty range asks for everything.
    void rangeWanted(pitbench::Range range);
    void cursorWanted(double x);

protected:
    void zoom(double factor, const QPointF& pixel) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double grabbed_ = 0.0;
};

} // namespace pitbench
