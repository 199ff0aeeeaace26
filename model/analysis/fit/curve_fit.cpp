#include "model/analysis/fit/curve_fit.h"

#include "model/analysis/curve_handles.h"
#include "model/analysis/fit/least_squares.h"
#include "model/units/number_text.h"

#include <algorithm>

namespace pitbench {
namespace {

constexpr std::size_t searchPoints = 500;

Tyre withValues(Tyre tyre, const std::vector<AxisData>& axes, std::span<const double> values) {
    auto value = values.begin();
    for (const AxisData& data : axes) {
        for (const Coefficient& coefficient : coefficients) {
            curveOf(tyre, data.axis).*coefficient.member = *value++;
        }
    }
    return tyre;
}

/// Data that stops near the peak says nothing of a slide, and C and E can then trade off until a locked wheel
/// has no grip. This is too faint to outweigh any points that do reach there.
double leanAgainstCollapse(const SlipCurve& curve, const AxisData& data) {
    const double lost = std::max(0.6 - slidingGrip(curve, data.axis) / curve.d, 0.0);
    return 0.01 * lost * std::sqrt(std::min(data.points.size(), searchPoints));
}

Residuals residualsOf(const Tyre& tyre, const std::vector<AxisData>& axes) {
    return [&](std::span<const double> values) {
        const Tyre tried = withValues(tyre, axes, values);
        const TyreRig rig(tried);
        std::vector<double> residuals;
        for (const AxisData& data : axes) {
            residuals.reserve(residuals.size() + data.points.size() + 1);
            for (const ForcePoint& point : data.points) {
                residuals.push_back(point.weight * (forceAt(rig, data.axis, point) - point.force) /
                                    point.load);
            }
            residuals.push_back(leanAgainstCollapse(curveOf(tried, data.axis), data));
        }
        return residuals;
    };
}

std::vector<Unknown> startAt(const Tyre& tyre, const std::vector<AxisData>& axes, double c, double e) {
    std::vector<Unknown> unknowns;
    for (const AxisData& data : axes) {
        SlipCurve curve = curveOf(tyre, data.axis);
        curve.b = 1.2 / (c * std::max(kneeSlip(data.points), 1e-3));
        curve.c = c;
        curve.d = highFriction(data.points);
        curve.e = e;
        for (std::size_t i = 0; i < coefficients.size(); ++i) {
            unknowns.push_back({curve.*coefficients[i].member, data.bounds[i]});
        }
    }
    return unknowns;
}

} // namespace

const Field& fieldOf(SlipAxis axis, const Coefficient& coefficient) {
    return Tyre::table().at(std::string(axisKey(axis)) + '.' + coefficient.key);
}

CurveBounds widestBounds() {
    CurveBounds bounds;
    std::ranges::transform(coefficients, bounds.begin(), [](const Coefficient& coefficient) {
        return fieldOf(SlipAxis::Lateral, coefficient).range;
    });
    return bounds;
}

void fitCurves(Tyre& tyre, const std::vector<AxisData>& axes) {
    // C and E make several valleys, so a few points choose among them and all of the points settle in one.
    std::vector<AxisData> few;
    few.reserve(axes.size());
    for (const AxisData& data : axes) {
        few.push_back({data.axis, thinned(data.points, searchPoints), data.bounds});
    }
    Minimum best;
    for (const auto& [c, e] : {std::pair(1.45, 0.0), {1.2, -2.0}, {1.8, 0.8}, {1.6, -4.0}}) {
        Minimum found = leastSquares(startAt(tyre, few, c, e), residualsOf(tyre, few));
        if (best.values.empty() || found.sumOfSquares < 0.999 * best.sumOfSquares) {
            best = std::move(found);
        }
    }
    std::vector<Unknown> unknowns = startAt(tyre, few, 1.0, 0.0);
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
        unknowns[i].value = best.values[i];
    }
    std::vector<double> values = leastSquares(unknowns, residualsOf(tyre, axes), 8).values;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double tidy = roundToDigits(std::round(values[i] * 1e4) / 1e4, 5);
        values[i] = std::clamp(tidy, unknowns[i].range.min, unknowns[i].range.max);
    }
    tyre = withValues(tyre, axes, values);
}

} // namespace pitbench
