#include "model/analysis/map_edits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace pitbench {
namespace {

double tidy(double afr) {
    return std::round(afr * 1e4) / 1e4;
}

bool sameShape(const Rows& a, const Rows& b) {
    return std::ranges::equal(a, b, {}, &std::vector<double>::size, &std::vector<double>::size);
}

/// Applies a change of shape to the cells and to the tune's record of them.
void reshape(Ecu& ecu, const std::function<void(Rows&)>& change) {
    if (sameShape(ecu.afr, ecu.tunedAfr)) {
        change(ecu.tunedAfr);
    } else {
        ecu.tunedAfr.clear();
    }
    change(ecu.afr);
}

double between(const std::vector<double>& values, std::size_t index) {
    return tidy(0.5 * (values[index] + values[std::min(index + 1, values.size() - 1)]));
}

/// Halfway to the next bin, or one more step past the last.
template <class Bin, class ValueOf>
double binAfter(const std::vector<Bin>& bins, std::size_t bin, ValueOf valueOf) {
    return bin + 1 < bins.size() ? 0.5 * (valueOf(bins[bin]) + valueOf(bins[bin + 1]))
                                 : 2.0 * valueOf(bins[bin]) - valueOf(bins[bin - 1]);
}

} // namespace

void changeCells(Ecu& ecu, const Cells& cells, const std::function<double(double)>& change) {
    for (const auto [row, column] : cells) {
        ecu.afr[row][column] = tidy(change(ecu.afr[row][column]));
    }
}

void interpolateCells(Ecu& ecu, const Cells& cells, MapAxis along) {
    const auto line = along == MapAxis::Speed ? &Cell::row : &Cell::column;
    const auto place = along == MapAxis::Speed ? &Cell::column : &Cell::row;
    std::map<std::size_t, std::vector<Cell>> lines;
    for (const Cell& cell : cells) {
        lines[cell.*line].push_back(cell);
    }
    for (const auto& [index, members] : lines) {
        const Cell first = members.front();
        const Cell last = members.back();
        for (std::size_t i = 1; i + 1 < members.size(); ++i) {
            const double fraction = static_cast<double>(members[i].*place - first.*place) /
                                    static_cast<double>(last.*place - first.*place);
            ecu.afr[members[i].row][members[i].column] =
                tidy(std::lerp(ecu.afr[first.row][first.column], ecu.afr[last.row][last.column], fraction));
        }
    }
}

void smoothCells(Ecu& ecu, const Cells& cells) {
    const Rows before = ecu.afr;
    const auto around = [](std::size_t index, std::size_t count) {
        return std::array{std::max<std::size_t>(index, 1) - 1, index, index, std::min(index + 1, count - 1)};
    };
    for (const Cell& cell : cells) {
        double total = 0.0;
        for (const std::size_t row : around(cell.row, before.size())) {
            for (const std::size_t column : around(cell.column, before[row].size())) {
                total += before[row][column];
            }
        }
        ecu.afr[cell.row][cell.column] = tidy(total / 16.0);
    }
}

void releaseCells(Ecu& ecu, const Cells& cells, const Ecu& tuned) {
    if (!sameShape(ecu.afr, ecu.tunedAfr)) {
        ecu.tunedAfr = tuned.tunedAfr;
    }
    for (const auto [row, column] : cells) {
        ecu.afr[row][column] = ecu.tunedAfr[row][column] = tuned.tunedAfr[row][column];
    }
}

void insertBinAfter(Ecu& ecu, MapAxis axis, std::size_t bin) {
    const auto at = static_cast<std::ptrdiff_t>(bin) + 1;
    if (axis == MapAxis::Speed) {
        const double speed =
            binAfter(ecu.speeds, bin, [](const Ecu::SpeedBin& b) { return unit::rpm.of(b.speed); });
        ecu.speeds.insert(ecu.speeds.begin() + at, {unit::rpm(tidy(speed))});
        reshape(ecu, [&](Rows& rows) {
            for (auto& row : rows) {
                row.insert(row.begin() + at, between(row, bin));
            }
        });
        return;
    }
    ecu.loads.insert(ecu.loads.begin() + at,
                     {binAfter(ecu.loads, bin, [](const Ecu::LoadBin& b) { return b.load; })});
    reshape(ecu, [&](Rows& rows) {
        std::vector<double> row(rows[bin].size());
        std::ranges::transform(rows[bin], rows[std::min(bin + 1, rows.size() - 1)], row.begin(),
                               [](double a, double b) { return between({a, b}, 0); });
        rows.insert(rows.begin() + at, row);
    });
}

void removeBin(Ecu& ecu, MapAxis axis, std::size_t bin) {
    const auto at = static_cast<std::ptrdiff_t>(bin);
    if (axis == MapAxis::Load) {
        ecu.loads.erase(ecu.loads.begin() + at);
        reshape(ecu, [&](Rows& rows) { rows.erase(rows.begin() + at); });
        return;
    }
    ecu.speeds.erase(ecu.speeds.begin() + at);
    reshape(ecu, [&](Rows& rows) {
        for (auto& row : rows) {
            row.erase(row.begin() + at);
        }
    });
}

} // namespace pitbench
