#include "views/panels/analyse/sweep_results.h"

#include "model/document/qt_text.h"
#include "views/theme/theme.h"

namespace pitbench {

QString SweepResults::titleOf(std::size_t figure) const {
    return toQt(units_->title(figures()[figure].label, *figures()[figure].unit));
}

std::optional<double> SweepResults::shown(const SweepRow& row, std::size_t figure) const {
    const Unit& stored = *figures()[figure].unit;
    const std::optional<double> value = figure < row.figures.size() ? row.figures[figure] : std::nullopt;
    return value ? std::optional(convert(*value, stored, units_->shown(stored))) : std::nullopt;
}

void SweepResults::start(std::shared_ptr<const Sweep> sweep) {
    beginResetModel();
    sweep_ = std::move(sweep);
    rows_.clear();
    endResetModel();
}

void SweepResults::append(std::vector<SweepRow> rows) {
    if (!rows.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
        std::ranges::move(rows, std::back_inserter(rows_));
        endInsertRows();
    }
}

void SweepResults::chooseFigure(std::size_t figure) {
    beginResetModel();
    figure_ = figure;
    endResetModel();
}

int SweepResults::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int SweepResults::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !sweep_ ? 0 : axisCount() + 1 + static_cast<int>(figures().size());
}

std::size_t SweepResults::figureAt(int column) const {
    if (column == axisCount()) {
        return figure_;
    }
    const std::size_t other = column - axisCount() - 2;
    return other < figure_ ? other : other + 1;
}

QVariant SweepResults::data(const QModelIndex& index, int role) const {
    const SweepRow& row = rows_[index.row()];
    const int column = index.column();
    const bool isEnding = column == axisCount() + 1;
    if (role == Qt::ForegroundRole && !row.problem.empty()) {
        return theme().bad;
    }
    if (role == Qt::ToolTipRole && !row.problem.empty()) {
        return asToolTip(toQt(row.problem));
    }
    if (role == Qt::TextAlignmentRole) {
        return (isEnding ? Qt::AlignVCenter | Qt::AlignLeft : Qt::AlignCenter).toInt();
    }
    if (role != Qt::DisplayRole && role != sortRole) {
        return {};
    }
    if (isEnding) {
        return row.problem.empty() ? toQt(row.endingKey()).replace('_', ' ') : toQt(row.problem);
    }
    if (column < axisCount()) {
        const SweepAxis::Stop& stop = sweep_->axes()[column].stops[row.stops[column]];
        const auto* number = stop.preset ? nullptr : std::get_if<double>(&stop.value);
        if (number == nullptr) {
            return toQt(stop.label);
        }
        return role == sortRole ? QVariant(*number) : QString::number(*number, 'g', 6);
    }
    const std::optional<double> value = shown(row, figureAt(column));
    if (role == sortRole) {
        return value.value_or(HUGE_VAL);
    }
    return value ? QString::number(*value, 'g', 6) : QString();
}

QVariant SweepResults::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    if (section < axisCount()) {
        const QString path = toQt(sweep_->axes()[section].field->path);
        return role == Qt::ToolTipRole ? path : path.section('.', -2);
    }
    return section == axisCount() + 1 ? tr("Ending") : titleOf(figureAt(section));
}

} // namespace pitbench
