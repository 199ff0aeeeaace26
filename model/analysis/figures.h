#pragma once

#include "model/analysis/handling/handling.h"
#include "model/analysis/run.h"

#include <optional>
#include <span>

namespace pitbench {

/// One number that sums up a run, or the handling tests. The table of them gives the summary, the handling
/// sheet, a sweep's columns and what `expect` may name.
struct Figure {
    std::string key; ///< Its dotted path in the summary.
    std::string label;
    const Unit* unit = &unit::none;
    std::function<std::optional<double>(const Run&)> siValue{};
    Handling::Result Handling::* test = nullptr; ///< In place of siValue, for a handling figure.
    int merit = 0; ///< Of a handling figure: 1 where more is better, −1 where less is, and otherwise 0.

    /// In its unit, without the noise of the last digits. Empty where the run has none, as with no lap.
    std::optional<double> read(const Run& run) const;
    std::optional<double> read(const Handling& handling) const;
};

/// Those of a run, and then those of the handling tests.
const std::vector<Figure>& figures();
std::span<const Figure> runFigures();
std::span<const Figure> handlingFigures();

/// Throws BadValue, naming the nearest key, when there is no such figure.
std::size_t figureIndex(std::string_view key);

} // namespace pitbench
