#include "model/sim/course/roughness.h"

#include <numbers>
#include <random>

namespace pitbench {

Roughness::Roughness(Track::Roughness isoClass, double length, int seed) {
    using std::numbers::pi;
    constexpr double classA = 16e-6;  // m³; each later class has four times the one before
    constexpr double shortest = 0.25; // m: a contact patch bridges finer bumps
    constexpr double longest = 0.011; // cycles a metre, where the standard's range begins
    const int count = static_cast<int>(length / shortest);
    perSpacing_ = count / length;
    varianceRate_ = 2.0 * pi * pi * classA * std::pow(4.0, static_cast<int>(isoClass) - 1) * 0.01;

    // The engine's own numbers are the same with every compiler, where a distribution's are not.
    std::mt19937 generator(static_cast<unsigned>(seed));
    const double reach = std::sqrt(12.0 * varianceRate_ / perSpacing_);
    std::vector<double> steps(count);
    std::ranges::generate(
        steps, [&] { return reach * (static_cast<double>(generator()) / std::mt19937::max() - 0.5); });

    // A walk that forgets, taken round the lap until it repeats.
    const double kept = std::exp(-2.0 * pi * longest / perSpacing_);
    double height = 0.0;
    int step = (count - 2 * margin % count) % count;
    for (int i = -margin; i < count + 2 * margin + 2; ++i) {
        height = kept * height + steps[step];
        step = step + 1 == count ? 0 : step + 1;
        if (i >= 0) {
            heights_.push_back(static_cast<float>(height));
        }
    }
}

} // namespace pitbench
