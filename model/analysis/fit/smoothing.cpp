#include "model/analysis/fit/smoothing.h"

#include <Eigen/SparseCholesky>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace pitbench {
namespace {

double valueAtRank(std::vector<double> values, double share) {
    const auto at =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// A fourth divided difference is blind to any cubic, so what it sees is noise. A high quantile of it also
/// finds heights that were rounded to steps, where most neighbours are alike.
double noiseIn(const Series& series) {
    std::vector<double> residuals;
    for (std::size_t first = 0; first + 4 < series.values.size(); ++first) {
        std::array<double, 5> at{};
        std::partial_sum(series.gaps.begin() + static_cast<std::ptrdiff_t>(first),
                         series.gaps.begin() + static_cast<std::ptrdiff_t>(first) + 4, at.begin() + 1);
        double difference = 0.0;
        double variance = 0.0;
        for (std::size_t i = 0; i < at.size(); ++i) {
            double weight = 1.0;
            for (std::size_t other = 0; other < at.size(); ++other) {
                weight /= other == i ? 1.0 : at[i] - at[other];
            }
            difference += weight * (series.values[first + i] - series.values[first]);
            variance += weight * weight;
        }
        residuals.push_back(std::abs(difference) / std::sqrt(variance));
    }
    return valueAtRank(std::move(residuals), 0.85) / 1.44;
}

} // namespace

// Whittaker's smoother minimises ∫(z − y)² + b⁴·z″² along the line. Noise of variance σ² at a spacing h comes
// through it with a variance of 0.0884·σ²·h/b⁵ in z″, which gives the bandwidth b.
double removeNoise(Series& series, double bend) {
    const auto count = static_cast<int>(series.values.size());
    if (count < 12) {
        return 0.0;
    }
    const double spacing = valueAtRank(series.gaps, 0.5);
    const double noise = noiseIn(series);
    // Points far apart were placed by hand, and their differences are the road's shape.
    if (noise * std::sqrt(6.0) / (spacing * spacing) < (spacing > 8.0 ? 12.0 : 1.5) * bend &&
        (noise < 4000.0 * bend || spacing > 40.0)) {
        return 0.0;
    }
    const bool closed = series.gaps.size() == series.values.size();
    Eigen::VectorXd weights(count);
    std::vector<Eigen::Triplet<double>> entries;
    for (int i = 0; i < count; ++i) {
        weights[i] = spacing;
        if (closed || (i > 0 && i + 1 < count)) {
            const int before = (i + count - 1) % count;
            const double a = series.gaps[before];
            const double b = series.gaps[i];
            weights[i] = 0.5 * (a + b);
            entries.insert(entries.end(), {{i, before, 2.0 / (a * (a + b))},
                                           {i, i, -2.0 / (a * b)},
                                           {i, (i + 1) % count, 2.0 / (b * (a + b))}});
        }
    }
    Eigen::SparseMatrix<double> bending(count, count);
    bending.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SparseMatrix<double> penalty = bending.transpose() * weights.asDiagonal() * bending;
    Eigen::Map<Eigen::VectorXd> values(series.values.data(), count);
    const Eigen::VectorXd given = values.array() - values.mean();

    // A receiver's error also wanders slowly, which that estimate misses. No real road bends ten times as
    // much.
    Eigen::VectorXd smooth;
    double bandwidth = std::pow(0.0884 * noise * noise * spacing / (bend * bend), 0.2);
    for (int attempt = 0; attempt == 0 || (attempt < 8 && noise > 100.0 * bend &&
                                           (bending * smooth).norm() > 10.0 * bend * std::sqrt(count));
         ++attempt) {
        Eigen::SparseMatrix<double> system = std::pow(bandwidth, 4.0) * penalty;
        system += weights.asDiagonal();
        smooth =
            Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(system).solve(weights.cwiseProduct(given));
        bandwidth *= 1.3;
    }
    values += smooth - given;
    return (smooth - given).norm() / std::sqrt(count);
}

} // namespace pitbench
