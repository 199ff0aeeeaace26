#pragma once

#include "model/defs/ecu.h"

#include <set>

/// A tuner's operations on the air-fuel grid. Rows count up from the lowest load.
namespace pitbench {

struct Cell {
    std::size_t row = 0;
    std::size_t column = 0;

    auto operator<=>(const Cell&) const = default;
};
using Cells = std::set<Cell>;

enum class MapAxis { Speed, Load };

/// Results are rounded to four decimals, so that 14.7 + 0.1 is 14.8.
void changeCells(Ecu& ecu, const Cells& cells, const std::function<double(double)>& change);

/// Draws a straight line, cell by cell, between the ends of the selection in each row or column.
void interpolateCells(Ecu& ecu, const Cells& cells, MapAxis along);

/// Replaces each cell by a weighted mean of itself and its neighbours.
void smoothCells(Ecu& ecu, const Cells& cells);

/// Hands the cells back to the automatic tune.
void releaseCells(Ecu& ecu, const Cells& cells, const Ecu& tuned);

/// Adds a row or column halfway to the next one, which leaves the map's shape as it is; after the last, a
/// copy.
void insertBinAfter(Ecu& ecu, MapAxis axis, std::size_t bin);
void removeBin(Ecu& ecu, MapAxis axis, std::size_t bin);

} // namespace pitbench
