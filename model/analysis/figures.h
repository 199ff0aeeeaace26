#pragma once

#include "model/analysis/run.h"

#include <optional>

namespace pitbench {

/// One number that sums a run up. The table of them gives the summary, a sweep's columns and what `expect`
/// may name.
struct Figure {
    std::string key; ///< Its dotted path in the summary.
    std::string label;
    const Unit* unit = &unit::none;
    std::function<std::optional<double>(const Run&)> siValue;

    /// In its unit, without the noise of the last digits. Empty where the run has none, as with no lap.
    std::optional<double> read(const Run& run) const;
};

const std::vector<Figure>& figures();

/// Throws BadValue, naming the nearest key, when there is no such figure.
std::size_t figureIndex(std::string_view key);

} // namespace pitbench
