#include "model/analysis/fit/least_squares.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace pitbench {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

VectorXd evaluate(const Residuals& residuals, const std::vector<double>& values) {
    const std::vector<double> numbers = residuals(values);
    return Eigen::Map<const VectorXd>(numbers.data(), std::ssize(numbers));
}

MatrixXd jacobian(const std::vector<Unknown>& unknowns, const Residuals& residuals,
                  const std::vector<double>& values, const VectorXd& here) {
    MatrixXd slopes = MatrixXd::Zero(here.size(), std::ssize(values));
    tbb::parallel_for(0, static_cast<int>(values.size()), [&](int i) {
        const Range range = unknowns[i].range;
        if (range.min < range.max) {
            const double size = 1e-6 * std::max(std::abs(values[i]), 0.1);
            const double nudge = values[i] + size > range.max ? -size : size;
            std::vector<double> nudged = values;
            nudged[i] += nudge;
            slopes.col(i) = (evaluate(residuals, nudged) - here) / nudge;
        }
    });
    return slopes;
}

/// Takes out of the step each unknown that is against a bound and would go further.
void holdAtBounds(const std::vector<Unknown>& unknowns, const std::vector<double>& values,
                  MatrixXd& curvature, VectorXd& downhill) {
    for (int i = 0; i < downhill.size(); ++i) {
        if (values[i] == (downhill[i] > 0.0 ? unknowns[i].range.max : unknowns[i].range.min)) {
            curvature.row(i).setZero();
            curvature.col(i).setZero();
            downhill[i] = 0.0;
        }
    }
}

} // namespace

Minimum leastSquares(const std::vector<Unknown>& unknowns, const Residuals& residuals, int mostSteps) {
    const auto inRange = [&](std::vector<double> values) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = std::clamp(values[i], unknowns[i].range.min, unknowns[i].range.max);
        }
        return values;
    };
    std::vector<double> values(unknowns.size());
    std::ranges::transform(unknowns, values.begin(), &Unknown::value);
    values = inRange(values);
    VectorXd here = evaluate(residuals, values);

    double damping = 1e-3;
    for (int step = 0; step < mostSteps; ++step) {
        const MatrixXd slopes = jacobian(unknowns, residuals, values, here);
        MatrixXd curvature = slopes.transpose().lazyProduct(slopes);
        VectorXd downhill = -slopes.transpose().lazyProduct(here);
        holdAtBounds(unknowns, values, curvature, downhill);

        const double before = here.squaredNorm();
        for (; damping < 1e6; damping *= 6.0) {
            MatrixXd damped = curvature;
            damped.diagonal().array() += damping * curvature.diagonal().array() + 1e-14;
            std::vector<double> tried = values;
            Eigen::Map<VectorXd>(tried.data(), downhill.size()) += damped.ldlt().solve(downhill);
            tried = inRange(tried);
            if (VectorXd there = evaluate(residuals, tried); there.squaredNorm() < before) {
                values = std::move(tried);
                here = std::move(there);
                damping /= 6.0;
                break;
            }
        }
        if (!(here.squaredNorm() < before * (1.0 - 1e-6))) {
            break;
        }
    }
    return {values, here.squaredNorm()};
}

} // namespace pitbench
