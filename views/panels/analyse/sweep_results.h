#pragma once

#include "model/analysis/sweep.h"
#include "model/units/display_units.h"

#include <QAbstractTableModel>

namespace pitbench {

/// A sweep's rows so far: its fields, the chosen figure, how each run ended, and then every other figure.
class SweepResults : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;

    explicit SweepResults(const DisplayUnits& units) : units_(&units) {}

    void start(std::shared_ptr<const Sweep> sweep);
    void append(std::vector<SweepRow> rows);
    void chooseFigure(std::size_t figure);

    /// Null before the first start.
    const Sweep* sweep() const { return sweep_.get(); }
    const std::vector<SweepRow>& rows() const { return rows_; }
    std::size_t figure() const { return figure_; }

    /// "Best lap (s)"
    QString titleOf(std::size_t figure) const;

    /// In the unit that the user prefers.
    std::optional<double> shown(const SweepRow& row, std::size_t figure) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int axisCount() const { return static_cast<int>(sweep_->axes().size()); }
    std::size_t figureAt(int column) const;

    const DisplayUnits* units_;
    std::shared_ptr<const Sweep> sweep_;
    std::vector<SweepRow> rows_;
    std::size_t figure_ = 0;
};

} // namespace pitbench
