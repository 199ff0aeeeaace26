#pragma once

#include "model/units/display_units.h"
#include "views/panels/track/track_editor.h"

#include <QWidget>

namespace pitbench {

/// The track from above, with the autopilot's line coloured by speed, and points to add, drag and delete.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(TrackEditor& editor, const DisplayUnits& units, QWidget* parent = nullptr);

    QPointF pixelOf(Vec2 place) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, View, Point, Station };

    Vec2 placeAt(const QPointF& pixel) const;
    QPointF stationPixel() const;
    std::vector<int> shownPoints() const;
    int pointAt(const QPointF& pixel) const;
    void fit();
    void zoom(double factor, const QPointF& about);
    void paintGrid(QPainter& painter) const;
    void paintRoad(QPainter& painter) const;
    void paintLine(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    TrackEditor* editor_;
    const DisplayUnits* units_;
    std::optional<std::uint64_t> fitted_; ///< The identity of the track that the view was fitted to.
    Vec2 middle_;
    double scale_ = 1.0; ///< Pixels to the metre.
    Drag drag_ = Drag::None;
    QPointF grab_;
};

} // namespace pitbench
