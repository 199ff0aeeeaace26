#include "model/exchange/report.h"

#include <fmt/format.h>

#include <algorithm>

namespace pitbench {
namespace {

constexpr std::size_t mostDots = 400;
constexpr int lineSteps = 120;

Comparison::Points lineBetween(double from, double to, const std::function<double(double)>& law) {
    Comparison::Points points;
    for (int step = 0; step <= lineSteps; ++step) {
        const double x = std::lerp(from, to, static_cast<double>(step) / lineSteps);
        points.emplace_back(x, law(x));
    }
    return points;
}

Comparison::Pair pairOf(SlipAxis axis, const LoadGroup& group,
                        const std::function<double(const ForcePoint&)>& result) {
    Comparison::Pair pair{fmt::format("{:.0f} N", std::round(group.load)), {}, {}};
    for (const ForcePoint& point : thinned(group.points, mostDots)) {
        pair.source.emplace_back(shownSlip(axis, point.slip), point.force);
    }
    const auto [least, most] = std::ranges::minmax(group.points, {}, &ForcePoint::slip);
    pair.result = lineBetween(std::min(least.slip, 0.0), std::max(most.slip, 0.0),
                              [&](double slip) { return result({group.load, slip}); });
    for (auto& [slip, force] : pair.result) {
        slip = shownSlip(axis, slip);
    }
    return pair;
}

} // namespace

std::string forceName(SlipAxis axis) {
    return axis == SlipAxis::Longitudinal ? "Longitudinal force" : "Lateral force";
}

double shownSlip(SlipAxis axis, double slip) {
    return axis == SlipAxis::Longitudinal ? slip : unit::degree.fromSi(slip);
}

std::string Misfit::verdict() const {
    if (rms == 0.0) {
        return "exact";
    }
    const char* acceptable = rms <= good ? "good" : "fair";
    return fmt::format("{:.2f}% RMS, a {} fit", 100.0 * rms, isPoor() ? "poor" : acceptable);
}

void Report::compareForces(const std::string& what, SlipAxis axis, const std::vector<ForcePoint>& points,
                           const std::function<double(const ForcePoint&)>& result) {
    Misfit misfit{what};
    Comparison comparison{what, axis == SlipAxis::Longitudinal ? "Slip ratio" : "Slip angle (°)",
                          "Force (N)"};
    for (const LoadGroup& group : groupByLoad(points)) {
        Misfit::AtLoad row{group.load, group.points.size(), group.peak()};
        double squares = 0.0;
        for (const ForcePoint& point : group.points) {
            const double force = result(point);
            row.resultPeak = std::max(row.resultPeak, std::abs(force));
            squares += squared((force - point.force) / std::max(row.sourcePeak, 1e-5 * group.load));
        }
        row.rms = std::sqrt(squares / row.points);
        misfit.rms += squares / points.size();
        misfit.loads.push_back(row);
        comparison.pairs.push_back(pairOf(axis, group, result));
    }
    misfit.rms = std::sqrt(misfit.rms);
    misfits.push_back(std::move(misfit));
    comparisons.push_back(std::move(comparison));
}

void Report::compareForces(SlipAxis axis, const std::vector<ForcePoint>& points, const Tyre& tyre) {
    compareForces(forceName(axis), axis, points,
                  [axis, rig = TyreRig(tyre)](const ForcePoint& point) { return forceAt(rig, axis, point); });
}

void Report::compareCurve(Comparison comparison, const Comparison::Points& source,
                          const std::function<double(double)>& result) {
    double squares = 0.0;
    double peak = 1e-9;
    for (const auto& [x, y] : source) {
        squares += squared(result(x) - y);
        peak = std::max(peak, std::abs(y));
    }
    const double rms = std::sqrt(squares / source.size()) / peak;
    misfits.push_back({comparison.title, rms < 1e-12 ? 0.0 : rms});
    comparison.pairs = {{"", source, lineBetween(source.front().first, source.back().first, result)}};
    comparisons.push_back(std::move(comparison));
}

std::vector<std::pair<const char*, std::vector<std::string>>> Report::notes() const {
    std::vector<std::pair<const char*, std::vector<std::string>>> lists{
        {"Assumed", assumed}, {"Dropped", dropped}, {"Taken", taken}};
    std::erase_if(lists, [](const auto& list) { return list.second.empty(); });
    return lists;
}

std::string Report::text() const {
    std::string text = source + '\n';
    for (const Misfit& misfit : misfits) {
        text += fmt::format("\n{}: {}\n", misfit.what, misfit.verdict());
        text += misfit.loads.empty() ? ""
                                     : fmt::format("   load N   points{:>16}{:>16}     RMS\n",
                                                   fmt::format("source peak {}", misfit.unit),
                                                   fmt::format("result peak {}", misfit.unit));
        for (const Misfit::AtLoad& row : misfit.loads) {
            text += fmt::format("{:9.0f}{:9}{:16.0f}{:16.0f}{:7.2f}%\n", std::round(row.load), row.points,
                                row.sourcePeak, row.resultPeak, 100.0 * row.rms);
        }
    }
    for (const auto& [heading, lines] : notes()) {
        text += fmt::format("\n{}:\n  {}\n", heading, fmt::join(lines, "\n  "));
    }
    return text;
}

} // namespace pitbench
