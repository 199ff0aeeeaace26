#include "model/physics/find_root.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace pitbench {

double findRoot(const std::function<double(double)>& f, double low, double high) {
    const double atLow = f(low);
    const double atHigh = f(high);
    if (atLow * atHigh >= 0.0) {
        return std::abs(atLow) < std::abs(atHigh) ? low : high;
    }
    std::uintmax_t tries = 100;
    const auto [from, to] = boost::math::tools::toms748_solve(
        f, low, high, atLow, atHigh, boost::math::tools::eps_tolerance<double>(48), tries);
    return (from + to) / 2.0;
}

} // namespace pitbench
