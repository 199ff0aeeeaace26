#pragma once

#include "model/units/display_units.h"
#include "views/panels/analyse/shown_stretch.h"

#include <QPixmap>
#include <QWidget>

namespace pitbench {

/// The path of one stretch from above, coloured by a channel, with a dot for where each stretch is at the
/// cursor.
class TrackMap : public QWidget {
    Q_OBJECT

public:
    explicit TrackMap(const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Overlay& overlay, std::size_t subject, std::size_t channel);
    void showCursor(Along along, double place);

signals:
    /// A sample of the subject.
    void picked(std::size_t sample);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPointF pixelOf(const Stretch& stretch, std::size_t sample) const;
    void drawPath();

    const DisplayUnits* units_;
    Overlay overlay_;
    std::size_t subject_ = 0;
    std::size_t channel_ = 0;
    Along along_ = Along::Distance;
    double cursor_ = 0.0;
    QTransform toPixels_;
    QPixmap path_; ///< Null when it must be drawn again.
};

} // namespace pitbench
