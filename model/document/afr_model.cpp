#include "model/document/afr_model.h"

#include "model/analysis/auto_tune.h"
#include "model/analysis/engine_rig.h"
#include "model/document/qt_text.h"
#include "model/document/table_model.h"
#include "model/formats/grid_text.h"
#include "model/units/number_text.h"

#include <QLocale>
#include <QRect>

namespace pitbench {
namespace {

/// No cell runs to thousands, so "1,050" can only be a decimal.
double parseCell(QString text) {
    return parseAmount(text.replace(',', '.').toStdString(), unit::none);
}

MapAxis axisOf(Qt::Orientation orientation) {
    return orientation == Qt::Horizontal ? MapAxis::Speed : MapAxis::Load;
}

} // namespace

AfrModel::AfrModel(const Garage& garage, QObject* parent) : QAbstractTableModel(parent), garage_(&garage) {
    connect(&garage, &Garage::composed, this, &AfrModel::follow);
    follow();
}

void AfrModel::follow() {
    const auto map = garage_->find<Ecu>("vehicle.engine.ecu");
    const auto engine = garage_->find<Engine>("vehicle.engine");
    valid_ = validate(map.get()).empty();
    const Ecu& ecu = valid_ ? map.get() : garage_->parameters()->vehicle().engine.ecu;
    const bool reshaped = std::ssize(ecu.loads) != rows_ || std::ssize(ecu.speeds) != columns_;
    if (reshaped) {
        beginResetModel();
    }
    map_ = map;
    engine_ = engine.get();
    engine_.ecu = ecu;
    saved_ = engine.saved();
    saved_.ecu = validate(map.saved()).empty() ? map.saved() : ecu;
    rows_ = static_cast<int>(engine_.ecu.loads.size());
    columns_ = static_cast<int>(engine_.ecu.speeds.size());
    if (reshaped) {
        endResetModel();
    }
    emit headerDataChanged(Qt::Horizontal, 0, columns_ - 1);
    emit headerDataChanged(Qt::Vertical, 0, rows_ - 1);
    announce();
}

void AfrModel::announce() {
    emit dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
}

void AfrModel::setView(View view) {
    view_ = view;
    announce();
}

void AfrModel::setCellSeconds(Rows seconds) {
    seconds_ = std::move(seconds);
    longest_ = 0.0;
    for (const auto& row : seconds_) {
        longest_ = std::max(longest_, std::ranges::max(row));
    }
    if (view_ == View::Time) {
        announce();
    }
}

double AfrModel::afrPerShown() const {
    return view_ == View::Lambda ? engine_.ecu.stoichiometric : 1.0;
}

/// A cell's text and its heat.
std::pair<QString, double> AfrModel::shown(const Cell& cell) const {
    const Ecu& ecu = engine_.ecu;
    const double afr = ecu.afr[cell.row][cell.column];
    const AngularSpeed speed = ecu.speeds[cell.column].speed;
    const double load = ecu.loads[cell.row].load;
    const double richness = richnessOf(afr / ecu.stoichiometric);
    switch (view_) {
    case View::Afr:
        return {QString::number(afr, 'f', std::abs(10.0 * afr - std::round(10.0 * afr)) < 1e-6 ? 1 : 2),
                richness};
    case View::Lambda:
        return {QString::number(afr / ecu.stoichiometric, 'f', 3), richness};
    case View::Difference: {
        const double change = afr - valueAt(saved_.ecu.afr, placeOnMap(saved_.ecu, speed, load));
        return {std::abs(change) < 1e-9 ? QStringLiteral("·") : QString::asprintf("%+.2f", change),
                -change / 1.2};
    }
    case View::Time: {
        const double seconds = cell.row < seconds_.size() && cell.column < seconds_[cell.row].size()
                                   ? seconds_[cell.row][cell.column]
                                   : 0.0;
        return {seconds == 0.0 ? QStringLiteral("·") : QString::number(seconds, 'f', seconds < 100.0 ? 1 : 0),
                std::sqrt(seconds / std::max(longest_, 1e-9))};
    }
    default: {
        const double bsfc = unit::gramPerKilowattHour.of(
            atMapLoad(engine_, speed, load).bsfc().value_or(SpecificConsumption{}));
        return bsfc > 0.0 && bsfc < 9999.0
                   ? std::pair(QString::number(bsfc, 'f', 0), std::log(bsfc / 310.0) / 0.4)
                   : std::pair(QStringLiteral("·"), 0.0);
    }
    }
}

QVariant AfrModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return shown(cell).first;
    case Qt::EditRole:
        return engine_.ecu.afr[cell.row][cell.column] / afrPerShown();
    case HeatRole:
        return std::clamp(shown(cell).second, -1.0, 1.0);
    case KnockRole: {
        const Ecu& ecu = engine_.ecu;
        const OperatingPoint point =
            atMapLoad(engine_, ecu.speeds[cell.column].speed, ecu.loads[cell.row].load).point;
        return knockShare(engine_.mixture, ecu.afr[cell.row][cell.column] / ecu.stoichiometric,
                          manifoldPressure(engine_, point)) > 0.0;
    }
    case Qt::ToolTipRole:
        return data(index, KnockRole).toBool()
                   ? tr("Too lean for this load: it knocks, and the ECU pulls torque back.")
                   : QVariant();
    case UsersCellRole:
        return !engine_.ecu.tunedAfr.empty() && engine_.ecu.isUsersCell(cell.row, cell.column);
    default:
        return {};
    }
}

bool AfrModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return index.isValid() && role == Qt::EditRole && set({index}, value.toString()).isEmpty();
}

std::size_t AfrModel::binAt(Qt::Orientation axis, int section) const {
    return axis == Qt::Horizontal ? section : rows_ - 1 - section;
}

QVariant AfrModel::headerData(int section, Qt::Orientation axis, int role) const {
    if (role != Qt::DisplayRole || section < 0 || section >= (axis == Qt::Horizontal ? columns_ : rows_)) {
        return {};
    }
    const Ecu& ecu = engine_.ecu;
    if (axis == Qt::Horizontal) {
        return toQt(formatAmount(unit::rpm.of(ecu.speeds[section].speed), unit::none));
    }
    return toQt(formatAmount(ecu.loads[binAt(axis, section)].load, ecu.loadAxisUnit()));
}

int AfrModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int AfrModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns_;
}

Qt::ItemFlags AfrModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

Cells AfrModel::cellsOf(const QModelIndexList& indexes) const {
    Cells cells;
    for (const QModelIndex& index : indexes) {
        cells.insert(cellAt(index));
    }
    return cells;
}

QString AfrModel::edit(const QString& description, const std::function<void(Ecu&)>& change) {
    emit editing(map_.document);
    return valid_ ? map_.edit(description, change) : map_.document->problem();
}

QString AfrModel::set(const QModelIndexList& cells, const QString& text) {
    return edit(tr("set cells"), [&](Ecu& ecu) {
        changeCells(ecu, cellsOf(cells), [afr = parseCell(text) * afrPerShown()](double) { return afr; });
    });
}

QString AfrModel::scale(const QModelIndexList& cells, const QString& factor) {
    return edit(tr("scale cells"), [&](Ecu& ecu) {
        changeCells(ecu, cellsOf(cells), [by = parseCell(factor)](double afr) { return afr * by; });
    });
}

QString AfrModel::step(const QModelIndexList& cells, int steps) {
    const double by = steps * (view_ == View::Lambda ? 0.01 * afrPerShown() : 0.1);
    return edit(tr("step cells"),
                [&](Ecu& ecu) { changeCells(ecu, cellsOf(cells), [by](double afr) { return afr + by; }); });
}

/// Both directions in turn make a plane through the four corners.
QString AfrModel::interpolate(const QModelIndexList& cells, Qt::Orientations directions) {
    return edit(tr("interpolate cells"), [&](Ecu& ecu) {
        for (const Qt::Orientation direction : {Qt::Vertical, Qt::Horizontal}) {
            if (directions.testFlag(direction)) {
                interpolateCells(ecu, cellsOf(cells), axisOf(direction));
            }
        }
    });
}

QString AfrModel::smooth(const QModelIndexList& cells) {
    return edit(tr("smooth cells"), [&](Ecu& ecu) { smoothCells(ecu, cellsOf(cells)); });
}

QString AfrModel::copy(const QModelIndexList& cells) const {
    const QRect bounds = boundsOf(cells);
    Rows rows(bounds.height());
    for (int row = 0; row < bounds.height(); ++row) {
        for (int column = bounds.left(); column <= bounds.right(); ++column) {
            rows[row].push_back(
                roundToDigits(index(bounds.top() + row, column).data(Qt::EditRole).toDouble(), 9));
        }
    }
    return toQt(formatGrid(rows, QLocale().decimalPoint() == "," ? ',' : '.'));
}

QString AfrModel::paste(const QModelIndexList& cells, const QString& text) {
    const QPoint corner = boundsOf(cells).topLeft();
    return edit(tr("paste cells"), [&](Ecu& ecu) {
        const Rows block = parseGrid(text.toStdString());
        const QSize size(static_cast<int>(block[0].size()), static_cast<int>(block.size()));
        if (!QRect(0, 0, columns_, rows_).contains(QRect(corner, size))) {
            throw BadValue(
                tr("%1 rows of %2 cells do not fit here").arg(size.height()).arg(size.width()).toStdString());
        }
        for (int i = 0; i < size.width() * size.height(); ++i) {
            const QPoint at(i % size.width(), i / size.width());
            const Cells targets = size == QSize(1, 1)
                                      ? cellsOf(cells)
                                      : Cells{cellAt(index(corner.y() + at.y(), corner.x() + at.x()))};
            changeCells(ecu, targets, [&](double) { return block[at.y()][at.x()] * afrPerShown(); });
        }
    });
}

QString AfrModel::setBin(Qt::Orientation axis, int section, const QString& text) {
    return edit(tr("change an axis"), [&](Ecu& ecu) {
        if (axis == Qt::Horizontal) {
            ecu.speeds[section].speed = unit::rpm(parseAmount(text.toStdString(), unit::rpm));
        } else {
            ecu.loads[binAt(axis, section)].load = parseAmount(text.toStdString(), ecu.loadAxisUnit());
        }
    });
}

QString AfrModel::insertBin(Qt::Orientation axis, int section) {
    return edit(tr("add to an axis"),
                [&](Ecu& ecu) { insertBinAfter(ecu, axisOf(axis), binAt(axis, section)); });
}

QString AfrModel::removeBin(Qt::Orientation axis, int section) {
    return edit(tr("remove from an axis"),
                [&](Ecu& ecu) { pitbench::removeBin(ecu, axisOf(axis), binAt(axis, section)); });
}

QString AfrModel::autoTune() {
    return edit(tr("automatic tune"), [this](Ecu& ecu) { ecu = autoTuned(engine_); });
}

QString AfrModel::release(const QModelIndexList& cells) {
    return edit(tr("return cells to the tune"),
                [&](Ecu& ecu) { releaseCells(ecu, cellsOf(cells), autoTuned(engine_)); });
}

QString AfrModel::startAfresh() {
    return edit(tr("new map"), [this](Ecu& ecu) { ecu = defaultMap(engine_); });
}

} // namespace pitbench
