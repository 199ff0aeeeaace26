#pragma once

#include "model/live/forecaster.h"
#include "model/units/display_units.h"

#include <QWidget>

namespace pitbench {

/// The forecast's figures in a row, each with its change from the saved version. It paints them itself,
/// because labels would lay the whole window out again at each move of a drag.
class ForecastStrip : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        QString name;
        QString help;
        QString value{};
        QString change{};
        int merit = 0;      ///< Of the change: 1 for better, −1 for worse, 0 for neither.
        double width = 1.0; ///< Against the others.
    };

    explicit ForecastStrip(const DisplayUnits& units, QWidget* parent = nullptr);

    /// As "roadster on street, at fellside".
    const QString& bench() const { return bench_; }

    /// The figures stay, dimmed, until the next report.
    void markStale(const QString& scenario, const QString& bench, const QStringList& edited,
                   const QString& problem);
    void display(const Forecaster::Report& report);

    /// After a change of units.
    void refresh();

    const std::vector<Cell>& cells() const { return cells_; }
    const Forecaster::Report& report() const { return report_; }

    /// Whether it shows the whole of the latest run, and its changes.
    bool isCurrent() const {
        return !stale_ && report_.now.stage != Forecast::Stage::FirstLap && report_.saved;
    }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    double headWidth() const;
    QRectF cellRect(std::size_t index) const;
    std::pair<QString, QColor> status() const;

    const DisplayUnits* units_;
    Forecaster::Report report_;
    std::vector<Cell> cells_;
    QString scenario_;
    QString bench_;      ///< The car, its tyres and the track.
    QStringList edited_; ///< The presets whose unsaved edits the changes come from.
    QString problem_;
    bool stale_ = true;
};

} // namespace pitbench
