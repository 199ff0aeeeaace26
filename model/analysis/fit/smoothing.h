#pragma once

#include <vector>

namespace pitbench {

/// Values along a line. `gaps` has the distance from each to the next: on a loop, from the last to the first
/// too.
struct Series {
    std::vector<double> values;
    std::vector<double> gaps;
};

/// Takes out white noise, so that what is left of it bends the line by about `bend`, as a second derivative.
/// A series without enough noise to matter stays as it is. Returns how far the values moved, as an RMS.
double removeNoise(Series& series, double bend);

} // namespace pitbench
