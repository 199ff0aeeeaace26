#pragma once

#include "model/document/afr_model.h"
#include "model/physics/mixture.h"

#include <QTableView>

namespace pitbench {

/// Draws the air-fuel table in colour, with the running engine's cell and its trail on top.
class HeatMap : public QTableView {
    Q_OBJECT

public:
    explicit HeatMap(AfrModel& model, QWidget* parent = nullptr);

    /// With no place, the engine is off.
    void showLive(const std::optional<MapPlace>& place);

signals:
    /// A printable key, which the table itself has no use for.
    void typed(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect cellRect(std::size_t loadBin, std::size_t speedBin) const;
    QPointF pixelOf(const MapPlace& place) const;

    QList<MapPlace> trail_;
};

} // namespace pitbench
