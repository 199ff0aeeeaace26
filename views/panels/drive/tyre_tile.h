#pragma once

#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QWidget>

namespace pitbench {

/// One wheel of the running car: its temperature, pressures, durability and live friction ellipse.
class TyreTile : public QWidget {
    Q_OBJECT

public:
    TyreTile(int wheel, const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Frame& frame);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFigures(QPainter& painter, const QRectF& area) const;
    void paintZones(QPainter& painter, const QRectF& area) const;
    void paintEllipse(QPainter& painter, const QRectF& area) const;

    int wheel_;
    const DisplayUnits* units_;
    Frame frame_;
    QList<QPointF> trail_; ///< Recent forces: leftward and forward.
};

} // namespace pitbench
