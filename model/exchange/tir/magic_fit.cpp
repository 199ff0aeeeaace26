#include "model/exchange/tir/magic_fit.h"

#include "model/analysis/curve_handles.h"
#include "model/analysis/fit/least_squares.h"
#include "model/physics/magic_formula.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using Member = double MagicAxis::*;

std::vector<double> loadsFor(const MagicTyre& model) {
    std::vector<double> loads(exportedLoads.size());
    std::ranges::transform(exportedLoads, loads.begin(),
                           [&](double share) { return share * model.nominalLoad; });
    return loads;
}

double magicForce(const MagicTyre& model, SlipAxis axis, const ForcePoint& point) {
    return model.pureForce(axis, point.load, point.slip) *
           model.combinedShare(axis, point.load, point.slip, point.otherSlip);
}

void fitMembers(MagicTyre& model, SlipAxis axis, const std::vector<std::pair<Member, Range>>& members,
                const std::vector<ForcePoint>& points) {
    const auto with = [&](std::span<const double> values) {
        MagicTyre tried = model;
        for (std::size_t i = 0; i < members.size(); ++i) {
            tried.along(axis).*members[i].first = values[i];
        }
        return tried;
    };
    std::vector<Unknown> unknowns;
    unknowns.reserve(members.size());
    for (const auto& [member, range] : members) {
        unknowns.push_back({model.along(axis).*member, range});
    }
    Minimum found = leastSquares(unknowns, [&](std::span<const double> values) {
        const MagicTyre tried = with(values);
        std::vector<double> residuals(points.size());
        std::ranges::transform(points, residuals.begin(), [&](const ForcePoint& point) {
            return point.weight * (magicForce(tried, axis, point) - point.force) / point.load;
        });
        return residuals;
    });
    for (double& value : found.values) {
        value = roundToDigits(value, tirDigits);
    }
    model = with(found.values);
}

void fitPure(MagicTyre& model, SlipAxis axis, const Tyre& tyre, const TyreRig& rig, Report& report) {
    const ForceLaw law = [&](double load, double slip) { return forceAt(rig, axis, {load, slip}); };
    const std::vector<ForcePoint> usual = sampleLaw(law, axis, loadsFor(model));
    std::vector<ForcePoint> points = usual;
    for (ForcePoint& point : points) {
        point.weight =
            std::abs(point.load / model.nominalLoad - 1.0) < 0.6 ? 1.0 : 0.3; // tyres are seldom out there
    }
    for (ForcePoint point :
         sampleLaw(law, axis, std::array{model.nominalLoad, 2.0 * model.nominalLoad}, 3.3)) {
        point.weight = 0.15;
        points.push_back(point);
    }
    const SlipCurve& curve = curveOf(tyre, axis);
    const double slope = curve.b * curve.c * curve.d;
    const bool lateral = axis == SlipAxis::Lateral;
    model.along(axis) = {.pc1 = curve.c,
                         .pd1 = curve.d,
                         .pd2 = -curve.d * curve.loadSensitivity,
                         .pe1 = curve.e,
                         .pk1 = lateral ? -1.25 * slope : slope,
                         .pk2 = lateral ? 2.0 : 0.0};
    std::vector<std::pair<Member, Range>> members{
        {&MagicAxis::pc1, {0.5, 2}},
        {&MagicAxis::pd1, {0.01, 5}},
        {&MagicAxis::pd2, {-0.45 * curve.d, 0}},
        {&MagicAxis::pe1, {-12, 1}},
        {&MagicAxis::pe2, {-3, 3}},
        {&MagicAxis::pk1, lateral ? Range{-1e4, 0} : Range{0, 1e4}},
        {lateral ? &MagicAxis::pk2 : &MagicAxis::pk3, lateral ? Range{0.2, 20} : Range{-3, 3}}};
    fitMembers(model, axis, members, points);
    report.compareForces(forceName(axis), axis, usual,
                         [&](const ForcePoint& point) { return magicForce(model, axis, point); });
}

void fitCombined(MagicTyre& model, SlipAxis axis, const TyreRig& rig, Report& report) {
    std::vector<ForcePoint> points;
    for (const double other : {0.02, 0.05, 0.1, 0.17, 0.26}) {
        const ForceLaw law = [&](double load, double slip) {
            return forceAt(rig, axis, {load, slip, 0, other});
        };
        for (ForcePoint point : sampleLaw(law, axis, loadsFor(model))) {
            point.otherSlip = other;
            points.push_back(point);
        }
    }
    MagicAxis& p = model.along(axis);
    p.rb1 = p.rb2 = 12.0;
    p.rc1 = 1.0;
    // A shape above 1 would turn the force round in a deep slide.
    fitMembers(model, axis,
               {{&MagicAxis::rb1, {0.1, 300}},
                {&MagicAxis::rb2, {0, 300}},
                {&MagicAxis::rc1, {0.5, 1}},
                {&MagicAxis::re1, {-10, 1}},
                {&MagicAxis::re2, {-5, 5}}},
               points);
    report.compareForces(forceName(axis) + " in combined slip", axis, points,
                         [&](const ForcePoint& point) { return magicForce(model, axis, point); });
    // The plot keeps to the nominal load, with a line for each slip along the other axis.
    std::erase_if(points, [&](const ForcePoint& point) { return point.load != model.nominalLoad; });
    std::vector<Comparison::Pair>& pairs = report.comparisons.back().pairs = {};
    for (const ForcePoint& point : points) {
        const std::string name = axis == SlipAxis::Lateral
                                     ? fmt::format("ratio {}", point.otherSlip)
                                     : fmt::format("{:.0f}°", unit::degree.fromSi(point.otherSlip));
        Comparison::Pair& pair = pairs.empty() || pairs.back().name != name
                                     ? pairs.emplace_back(Comparison::Pair{name, {}, {}})
                                     : pairs.back();
        pair.source.emplace_back(shownSlip(axis, point.slip), point.force);
        pair.result.emplace_back(shownSlip(axis, point.slip), magicForce(model, axis, point));
    }
}

} // namespace

double MagicTrail::at(double relativeLoad, double angle) const {
    const double excess = relativeLoad - 1.0;
    const double b = std::abs(b1 + b2 * excess + b3 * excess * excess);
    return d * relativeLoad * std::cos(magicAngle(b, c, std::min(e1 + e2 * excess, 1.0), angle)) *
           std::cos(angle);
}

MagicTyre fitMagicForces(const Tyre& tyre, const TyreRig& rig, Report& report) {
    MagicTyre model{.x = {}, .y = {}, .nominalLoad = tyre.referenceLoad.value()};
    for (const SlipAxis axis : slipAxes) {
        fitPure(model, axis, tyre, rig, report);
    }
    for (const SlipAxis axis : slipAxes) {
        fitCombined(model, axis, rig, report);
    }
    return model;
}

MagicTrail fitMagicTrail(const Tyre& tyre, const TyreRig& rig, const MagicTyre& model, Report& report) {
    const double peak = rig.peaks(tyre.referenceLoad).slipAngle.value();
    const double length = tyre.carcass.trail * rig.patchLength(tyre.referenceLoad).value();
    const ForceLaw law = [&](double load, double slip) {
        return rig.forces(unit::newton(load), 0.0, unit::radian(slip)).mz.value();
    };
    const std::vector<ForcePoint> points = sampleLaw(law, SlipAxis::Lateral, loadsFor(model));
    const auto torque = [&](const MagicTrail& trail, const ForcePoint& point) {
        return trail.at(point.load / model.nominalLoad, std::abs(point.slip)) *
               magicForce(model, SlipAxis::Lateral, point);
    };
    const auto trailOf = [&](std::span<const double> v) {
        return MagicTrail{v[0], v[1], v[2], v[3], v[4] * length, v[5], v[6]};
    };
    const MagicTrail trail = trailOf(
        leastSquares({{4.0 / peak, {0.1, 1e3}},
                      {0.0, {-1e3, 1e3}},
                      {0.0, {-1e3, 1e3}},
                      {1.4, {1, 2}},
                      {1.0, {1, 1}},
                      {0.7, {-10, 1}},
                      {0.0, {-5, 5}}},
                     [&](std::span<const double> values) {
                         std::vector<double> residuals(points.size());
                         std::ranges::transform(points, residuals.begin(), [&](const ForcePoint& point) {
                             // The torque grows with the square of load.
                             return (torque(trailOf(values), point) - point.force) /
                                    squared(point.load / model.nominalLoad);
                         });
                         return residuals;
                     })
            .values);
    if (length > 0.0) {
        report.compareForces("Aligning torque", SlipAxis::Lateral, points,
                             [&](const ForcePoint& point) { return torque(trail, point); });
        report.misfits.back().unit = "N·m";
        report.comparisons.back().yTitle = "Torque (N·m)";
    }
    return trail;
}

} // namespace pitbench
