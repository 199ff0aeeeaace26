#include "model/document/table_model.h"

#include "model/document/qt_text.h"
#include "model/formats/grid_text.h"
#include "model/units/number_text.h"

#include <QLocale>
#include <QRect>

#include <fmt/core.h>

#include <ranges>
#include <span>

namespace pitbench {
namespace {

Value blankFor(const Field& cell) {
    return cell.isNumeric() ? Value(0.0) : Value(std::string());
}

/// `share` of the way from one row to the other.
std::vector<Value> rowBetween(const std::vector<Value>& from, const std::vector<Value>& to, double share) {
    std::vector<Value> row;
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
        row.emplace_back(
            roundToDigits(std::lerp(std::get<double>(from[i]), std::get<double>(to[i]), share), 9));
    }
    return row;
}

std::vector<QStringList> splitWords(const QString& text) {
    std::vector<QStringList> block;
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty()) {
            block.push_back(line.split('\t'));
        }
    }
    return block;
}

std::vector<QStringList> splitNumbers(const QString& text) {
    std::vector<QStringList> block;
    for (const std::vector<double>& row : parseGrid(text.toStdString())) {
        std::ranges::transform(row, std::back_inserter(block.emplace_back()),
                               [](double cell) { return toQt(formatNumber(cell)); });
    }
    return block;
}

} // namespace

QRect boundsOf(const QModelIndexList& cells) {
    QRect bounds;
    for (const QModelIndex& cell : cells) {
        bounds |= QRect(cell.column(), cell.row(), 1, 1);
    }
    return bounds;
}

bool isTabular(const Field& field) {
    return field.type == Field::Type::Table || field.isRows;
}

std::size_t countRows(const Field& field, const Definition& definition) {
    if (!field.isRows) {
        return std::get<Rows>(field.get(definition)).size();
    }
    const std::vector<const Field*> rows = definition.schema().childrenOf(&field);
    const auto lastFilled = std::ranges::find_if(
        std::views::reverse(rows), [&](const Field* row) { return !row->isBlankIn(definition); });
    return lastFilled.base() - rows.begin();
}

TableModel::TableModel(Document& document, const Field& field, const DisplayUnits& units, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), field_(&field), units_(&units),
      groups_(document.recipe().schema->childrenOf(&field)) {
    connect(&document, &Document::changed, this, &TableModel::follow);
    follow();
}

void TableModel::follow() {
    const Definition& definition = document_->definition();
    Cells cells;
    std::size_t columns = field_->columns.size();
    if (field_->isRows) {
        columns = groups_.front()->end - groups_.front() - 1;
        for (const Field* group : std::span(groups_).first(countRows(*field_, definition))) {
            std::transform(group + 1, group->end, std::back_inserter(cells.emplace_back()),
                           [&](const Field& cell) { return cell.get(definition); });
        }
    } else {
        const Value rows = field_->get(definition);
        for (const std::vector<double>& row : std::get<Rows>(rows)) {
            auto& added = cells.emplace_back(row.begin(), row.end());
            added.resize(std::max(added.size(), field_->columns.size()), 0.0);
            columns = std::max(columns, added.size());
        }
    }
    if (cells.size() != cells_.size() || static_cast<int>(columns) != columns_) {
        beginResetModel();
        cells_ = std::move(cells);
        columns_ = static_cast<int>(columns);
        endResetModel();
    } else if (!cells.empty()) {
        cells_ = std::move(cells);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columns_ - 1));
    }
}

const Unit& TableModel::unitOf(int column) const {
    return *(field_->isRows ? groups_.front()[column + 1].unit : field_->columnAt(column).unit);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cells_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns_;
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.column() >= std::ssize(cells_[index.row()])) {
        return {};
    }
    const Value& value = cells_[index.row()][index.column()];
    const auto* number = std::get_if<double>(&value);
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (number != nullptr ? Qt::AlignRight : Qt::AlignLeft));
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    const Unit& stored = unitOf(index.column());
    const Unit& shown = units_->shown(stored);
    return toQt(&shown == &stored ? formatValue(value)
                                  : formatNumber(roundToDigits(convert(*number, stored, shown), 6)));
}

QVariant TableModel::headerData(int section, Qt::Orientation axis, int role) const {
    if (role != Qt::DisplayRole || axis == Qt::Vertical || field_->isGrid || section < 0 ||
        section >= columns_) {
        return QAbstractTableModel::headerData(section, axis, role);
    }
    if (field_->isRows) {
        return toQt(groups_.front()[section + 1].label);
    }
    const Unit& unit = unitOf(section);
    QString name = toQt(field_->columns[section].key).chopped(static_cast<qsizetype>(unit.suffix.size()));
    name = name.replace('_', ' ').trimmed();
    name[0] = name[0].toUpper();
    return unit.symbol.empty() ? name : toQt(units_->title(name.toStdString(), unit));
}

Value TableModel::parse(int column, const QString& text) const {
    if (field_->isRows) {
        return parseValue(groups_.front()[column + 1], text.trimmed().toStdString());
    }
    const Unit& stored = unitOf(column);
    const Unit& shown = units_->shown(stored);
    const double number = parseAmount(text.toStdString(), shown);
    return &shown == &stored ? number : roundToDigits(convert(number, shown, stored), 12);
}

QString TableModel::write(const std::function<void(Cells&)>& change) {
    return document_->edit(tr("change %1").arg(toQt(field_->path)), [&](Definition& definition) {
        Cells cells = cells_;
        change(cells);
        if (!field_->isRows) {
            Rows rows;
            for (const Row& row : cells) {
                std::ranges::transform(row, std::back_inserter(rows.emplace_back()),
                                       [](const Value& cell) { return std::get<double>(cell); });
            }
            checkValue(*field_, rows);
            field_->set(definition, rows);
        } else if (cells.size() > groups_.size()) {
            throw BadValue(fmt::format("at most {} rows are allowed", groups_.size()));
        }
        for (std::size_t row = 0; row < groups_.size(); ++row) {
            for (int column = 0; column < columns_; ++column) {
                const Field& cell = groups_[row][column + 1];
                const Value value = row < cells.size() ? cells[row][column] : blankFor(cell);
                checkValue(cell, value);
                cell.set(definition, value);
            }
        }
    });
}

bool TableModel::answer(const QString& refusal) {
    emit answered(refusal);
    return refusal.isEmpty();
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    // Text that comes back as it was shown must not round what is stored.
    if (role != Qt::EditRole || !data(index, role).isValid() || value == data(index, role)) {
        return false;
    }
    return answer(write(
        [&](Cells& cells) { cells[index.row()][index.column()] = parse(index.column(), value.toString()); }));
}

/// A table must stay valid, and most must rise or fall, so a new row carries on from its neighbours.
std::vector<TableModel::Row> TableModel::rowsToTryAfter(int row) const {
    if (field_->isRows) {
        Row blank;
        std::transform(groups_.front() + 1, groups_.front()->end, std::back_inserter(blank), blankFor);
        blank.front() = tr("new").toStdString();
        return {blank};
    }
    if (cells_.empty()) {
        Row lowest;
        std::ranges::transform(field_->columns, std::back_inserter(lowest),
                               [](const Column& c) { return c.range.min; });
        return {lowest};
    }
    if (row >= 0 && row + 1 < rowCount()) {
        return {rowBetween(cells_[row], cells_[row + 1], 0.5)};
    }
    const Row& end = row < 0 ? cells_.front() : cells_.back();
    if (rowCount() == 1) {
        std::vector<Row> rows(2, end);
        std::get<double>(rows[0].front()) += 1.0;
        std::get<double>(rows[1].front()) *= 0.75;
        return rows;
    }
    const Row& inner = row < 0 ? cells_[1] : cells_[cells_.size() - 2];
    Row level = end;
    level.front() = rowBetween(inner, end, 2.0).front();
    return {rowBetween(inner, end, 2.0), level, rowBetween(inner, end, 1.25)};
}

bool TableModel::addRowAfter(int row) {
    QString refusal;
    for (const Row& added : rowsToTryAfter(row)) {
        refusal = write([&](Cells& cells) { cells.insert(cells.begin() + row + 1, added); });
        if (refusal.isEmpty()) {
            break;
        }
    }
    return answer(refusal);
}

bool TableModel::dropRows(const QModelIndexList& cells) {
    std::vector<bool> dropped(cells_.size());
    for (const QModelIndex& cell : cells) {
        dropped[cell.row()] = true;
    }
    return answer(write([&](Cells& all) {
        all.clear();
        for (std::size_t row = 0; row < cells_.size(); ++row) {
            all.insert(all.end(), dropped[row] ? 0 : 1, cells_[row]);
        }
    }));
}

QString TableModel::copy(const QModelIndexList& cells) const {
    const QRect bounds = boundsOf(cells);
    QString text;
    for (int row = bounds.top(); row <= bounds.bottom(); ++row) {
        for (int column = bounds.left(); column <= bounds.right(); ++column) {
            QString cell = index(row, column).data().toString();
            const bool isText = field_->isRows && !groups_.front()[column + 1].isNumeric();
            text += isText ? cell.simplified() : cell.replace('.', QLocale().decimalPoint());
            text += column == bounds.right() ? '\n' : '\t';
        }
    }
    return text;
}

bool TableModel::paste(const QModelIndexList& cells, const QString& text) {
    const QRect bounds = boundsOf(cells);
    return answer(write([&](Cells& all) {
        const std::vector<QStringList> block = field_->isRows ? splitWords(text) : splitNumbers(text);
        if (bounds.size() == QSize(columns_, rowCount()) && !block.empty() &&
            block.front().size() == columns_) {
            all.clear();
        }
        for (std::size_t row = bounds.top(); const QStringList& words : block) {
            const bool added = row == all.size();
            if (bounds.left() + words.size() > columns_ || (added && words.size() != columns_)) {
                throw BadValue(fmt::format("{} cells do not fit in row {}, which has {}", words.size(),
                                           row + 1, columns_));
            }
            Row& target = added ? all.emplace_back() : all[row];
            target.resize(columns_);
            for (int column = bounds.left(); const QString& word : words) {
                target[column] = parse(column, word);
                ++column;
            }
            ++row;
        }
    }));
}

} // namespace pitbench
