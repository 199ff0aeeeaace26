#include "model/exchange/measured/measured_import.h"

#include "model/analysis/curve_handles.h"
#include "model/exchange/draft.h"
#include "model/exchange/measured/force_table.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

std::vector<double> loadsOf(const std::vector<ForcePoint>& points) {
    std::vector<double> loads(points.size());
    std::ranges::transform(points, loads.begin(), &ForcePoint::load);
    return loads;
}

void chooseReferenceLoad(Draft& draft, const std::vector<ForcePoint>& points, const ImportOptions& options) {
    const std::vector<double> loads = loadsOf(points);
    const double now = draft.as<Tyre>().referenceLoad.value();
    if (options.referenceLoad) {
        draft.take("reference_load_n", options.referenceLoad->value());
    } else if (now < 0.95 * quantile(loads, 0.01) || now > 1.05 * quantile(loads, 0.99)) {
        draft.assume("reference_load_n", roundToDigits(quantile(loads, 0.5), 4),
                     "the middle of the data's loads");
    }
}

/// One load says nothing of how the curve changes with load.
CurveBounds boundsOf(Draft& draft, const AxisData& data) {
    const std::vector<double> loads = loadsOf(data.points);
    CurveBounds bounds = widestBounds();
    if (quantile(loads, 0.97) < 1.25 * quantile(loads, 0.03)) {
        const SlipCurve& curve = curveOf(draft.as<Tyre>(), data.axis);
        bounds[4] = {curve.loadSensitivity, curve.loadSensitivity};
        bounds[5] = {curve.peakSlipShift, curve.peakSlipShift};
        draft.report.assumed.push_back(fmt::format(
            "The {} data is at one load, so its load sensitivities are not fitted", axisKey(data.axis)));
    }
    return bounds;
}

void requireFriction(const AxisData& data, const std::string& source) {
    if (const double friction = highFriction(data.points); !likelyFriction.contains(friction)) {
        throw BadInput(source, fmt::format("the {} force peaks at {:.3g} times the load, which no tyre does; "
                                           "check the columns and their units",
                                           axisKey(data.axis), friction));
    }
}

/// Takes out the few points that are far beyond the scatter of the rest, such as a logger's spikes.
std::size_t dropSpikes(AxisData& data, const Tyre& tyre) {
    const TyreRig rig(tyre);
    const auto error = [&](const ForcePoint& point) {
        return std::abs(forceAt(rig, data.axis, point) - point.force) / point.load;
    };
    const std::vector<ForcePoint> few = thinned(data.points, 2000);
    std::vector<double> errors(few.size());
    std::ranges::transform(few, errors.begin(), error);
    const double limit = std::max(5.0 * quantile(errors, 0.9), 0.25 * curveOf(tyre, data.axis).d);
    return std::erase_if(data.points, [&](const ForcePoint& point) { return error(point) > limit; });
}

void fit(Tyre& tyre, std::span<AxisData> axes, ForceTable& table) {
    // Spikes can pull a fit anywhere, so the impossible go first.
    for (AxisData& data : axes) {
        table.drop(fmt::format("the {} force is over six times the load", axisKey(data.axis)),
                   std::erase_if(data.points, [](const ForcePoint& point) {
                       return point.friction() > likelyFriction.max;
                   }));
    }
    fitCurves(tyre, {axes.begin(), axes.end()});
    std::size_t spikes = 0;
    for (AxisData& data : axes) {
        const std::size_t count = dropSpikes(data, tyre);
        table.drop(fmt::format("the {} force is a spike, far off the curve", axisKey(data.axis)), count);
        spikes += count;
    }
    if (spikes > 0) {
        fitCurves(tyre, {axes.begin(), axes.end()});
    }
}

Comparison residualsOf(const AxisData& data, const Tyre& tyre, const Comparison& forces) {
    const TyreRig rig(tyre);
    Comparison comparison{data.axis == SlipAxis::Lateral ? "Lateral residuals" : "Longitudinal residuals",
                          forces.xTitle, "Data less fit (N)"};
    for (const LoadGroup& group : groupByLoad(data.points)) {
        Comparison::Pair pair{forces.pairs[comparison.pairs.size()].name, {}, {}};
        for (const ForcePoint& point : thinned(group.points, 400)) {
            pair.source.emplace_back(shownSlip(data.axis, point.slip),
                                     point.force - forceAt(rig, data.axis, point));
        }
        comparison.pairs.push_back(std::move(pair));
    }
    return comparison;
}

void reportAxis(Draft& draft, const AxisData& data) {
    const Tyre& tyre = draft.as<Tyre>();
    Report& report = draft.report;
    reportCurve(draft, data);
    report.compareForces(data.axis, data.points, tyre);
    report.comparisons.push_back(residualsOf(data, tyre, report.comparisons.back()));
    const auto size = [](const ForcePoint& point) { return std::abs(point.slip); };
    if (size(std::ranges::max(data.points, {}, size)) < 0.8 * peakSlip(curveOf(tyre, data.axis), data.axis)) {
        report.assumed.push_back(
            fmt::format("The {} data stops short of the peak, so D and the far end are extrapolated",
                        axisKey(data.axis)));
    }
}

} // namespace

Imported importMeasured(std::string_view text, const std::filesystem::path& source,
                        const ImportOptions& options) {
    Draft draft(Tyre(), source, options);
    ForceTable table(readForceCsv(text, source.string(), options), source.string(), options, draft.report);
    auto [axes, combined] = table.select();
    chooseReferenceLoad(draft, axes.back().points, options);
    for (AxisData& data : axes) {
        requireFriction(data, source.string());
        data.bounds = boundsFor(data.axis, options, boundsOf(draft, data));
    }
    const std::size_t together = combined ? axes.size() : 1;
    for (std::size_t first = 0; first < axes.size(); first += together) {
        fit(draft.as<Tyre>(), std::span(axes).subspan(first, together), table);
    }
    for (const SlipAxis axis : slipAxes) {
        if (const auto data = std::ranges::find(axes, axis, &AxisData::axis); data != axes.end()) {
            reportAxis(draft, *data);
        } else {
            draft.report.assumed.push_back(
                fmt::format("The data has no {} sweep, so that curve is unchanged", axisKey(axis)));
        }
    }
    if (combined) {
        draft.report.assumed.emplace_back(
            "Too few rows slip along one axis alone, so all are fitted through the friction ellipse");
    }
    draft.report.dropped = table.dropped();
    if (const std::string columns = table.columnsLeftOut(); !columns.empty()) {
        draft.report.dropped.push_back("Columns: " + columns);
    }
    return draft.finish(fmt::format("{} rows of measured forces", table.rowsRead()),
                        "Pressures, heat, wear and looks");
}

} // namespace pitbench
