#pragma once

#include <QWidget>

namespace pitbench {

class SweepResults;

/// The chosen figure over a sweep's last two fields, or its only one, as coloured cells. With more fields
/// it shows the lowest over the others.
class SweepMap : public QWidget {
    Q_OBJECT

public:
    explicit SweepMap(const SweepResults& results, QWidget* parent = nullptr);

    /// After the results change.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Side {
        QString title;
        QStringList labels{QString()};
    };

    QRectF gridRect() const;
    QRectF cellRect(qsizetype column, qsizetype row) const;
    void paintCells(QPainter& painter) const;
    void paintSides(QPainter& painter) const;

    const SweepResults* results_;
    Side across_;
    Side up_;
    std::vector<std::optional<double>> cells_; ///< Row by row from the bottom. NaN for a run with no figure.
    double low_ = 0.0;
    double high_ = 0.0;
};

} // namespace pitbench
