#pragma once

#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QPixmap>
#include <QWidget>

namespace pitbench {

/// Speed, revs, gear, pedals, fuel, lap times and a map, beside the viewport.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    explicit Dashboard(const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Frame& frame);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSpeed(QPainter& painter) const;
    double paintRows(QPainter& painter, double top) const;
    void paintMap(QPainter& painter, const QRectF& area);

    const DisplayUnits* units_;
    Frame frame_;
    QPixmap map_;
    QTransform toMap_;
};

} // namespace pitbench
