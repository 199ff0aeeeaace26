#pragma once

#include <functional>

namespace pitbench {

/// Where `f` crosses zero between the bounds or, if it does not, the bound that comes nearer.
double findRoot(const std::function<double(double)>& f, double low, double high);

} // namespace pitbench
