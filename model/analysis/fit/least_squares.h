#pragma once

#include "model/schema/field.h"

#include <span>

namespace pitbench {

/// A number to find, from this start. A range of one value locks it.
struct Unknown {
    double value = 0.0;
    Range range;
};

/// Gives the same count of residuals for any values. It may be called from several threads at once.
using Residuals = std::function<std::vector<double>(std::span<const double> values)>;

struct Minimum {
    std::vector<double> values;
    double sumOfSquares = 0.0;
};

/// The nearest minimum inside the ranges, by Levenberg and Marquardt's method.
Minimum leastSquares(const std::vector<Unknown>& unknowns, const Residuals& residuals, int mostSteps = 80);

} // namespace pitbench
