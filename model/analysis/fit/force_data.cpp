#include "model/analysis/fit/force_data.h"

#include <algorithm>

namespace pitbench {
namespace {

constexpr std::size_t mostGroups = 9;

/// Where to cut points that are sorted by load: at gaps, and evenly within a sweep of load.
std::vector<std::size_t> groupEnds(const std::vector<ForcePoint>& points) {
    std::vector<std::size_t> ends;
    for (double widest = 1.3; ends.empty() || ends.size() > mostGroups; widest *= 1.25) {
        ends.clear();
        const double gap = std::pow(widest, 0.25);
        for (std::size_t i = 1, first = 0; i < points.size(); ++i) {
            // The few that end a noisy load are no group of their own.
            const double later = points[std::min(i + (i - first) / 10, points.size() - 1)].load;
            const bool sweptOn = points[i].load > widest * points[first].load && later < gap * points[i].load;
            if (points[i].load > gap * points[i - 1].load || sweptOn) {
                ends.push_back(first = i);
            }
        }
        ends.push_back(points.size());
    }
    return ends;
}

} // namespace

double forceAt(const TyreRig& rig, SlipAxis axis, const ForcePoint& point) {
    const Force load = unit::newton(point.load);
    return axis == SlipAxis::Longitudinal
               ? rig.forces(load, point.slip, unit::radian(point.otherSlip)).fx.value()
               : -rig.forces(load, point.otherSlip, unit::radian(point.slip)).fy.value();
}

std::vector<ForcePoint> sampleLaw(const ForceLaw& law, SlipAxis axis, std::span<const double> loads,
                                  double reach) {
    constexpr int steps = 30;
    const double last = reach * (axis == SlipAxis::Longitudinal ? 0.3 : unit::degree(15).value());
    std::vector<ForcePoint> points;
    for (const double load : loads) {
        for (int step = 1; step <= steps; ++step) {
            const double slip = last * step / steps;
            points.push_back({load, slip, law(load, slip)});
        }
    }
    return points;
}

double LoadGroup::peak() const {
    const auto size = [](const ForcePoint& point) { return std::abs(point.force); };
    return size(std::ranges::max(points, {}, size));
}

std::vector<LoadGroup> groupByLoad(std::vector<ForcePoint> points) {
    std::ranges::stable_sort(points, {}, &ForcePoint::load);
    std::vector<LoadGroup> groups;
    std::size_t first = 0;
    for (const std::size_t end : points.empty() ? std::vector<std::size_t>() : groupEnds(points)) {
        LoadGroup& group = groups.emplace_back();
        for (const ForcePoint& point : std::span(points).subspan(first, end - first)) {
            group.points.push_back(point);
            group.load += point.load;
        }
        group.load /= group.points.size();
        first = end;
    }
    return groups;
}

double quantile(std::vector<double> values, double share) {
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

double highFriction(const std::vector<ForcePoint>& points) {
    std::vector<double> frictions(points.size());
    std::ranges::transform(points, frictions.begin(), &ForcePoint::friction);
    return quantile(frictions, 0.95);
}

double kneeSlip(const std::vector<ForcePoint>& points) {
    const double high = 0.8 * highFriction(points);
    std::vector<double> slips;
    for (const ForcePoint& point : points) {
        if (point.friction() >= high) {
            slips.push_back(std::abs(point.slip));
        }
    }
    return quantile(slips, 0.02);
}

std::vector<ForcePoint> thinned(const std::vector<ForcePoint>& points, std::size_t count) {
    if (points.size() <= count) {
        return points;
    }
    // The golden ratio keeps the picks from falling in step with the rows of a grid.
    std::vector<ForcePoint> kept;
    for (std::size_t i = 0; i < count; ++i) {
        const double along = (i + std::fmod(i * std::numbers::phi, 1.0)) / count;
        kept.push_back(points[static_cast<std::size_t>(along * (points.size() - 1))]);
    }
    return kept;
}

} // namespace pitbench
